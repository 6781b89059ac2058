// A type chart in the exchange format, which replaces any game's chart among the types that it lists.
import { toId } from '../../core/names.js';
import type { Faults } from '../faults.js';
import { Editor, pairOf, type Shelves } from './editor.js';
import type { ChartFile } from './schema.js';

export function enterChartFile(shelves: Shelves, { types, matchups }: ChartFile, faults: Faults): void {
  const editor = new Editor(shelves, faults);
  // The format cannot say which types are special, so a new one follows the cartridges: those from Fire on are.
  const fire = types.findIndex((name) => toId(name) === 'fire');
  const entries = types.map((name, i) => ({
    name,
    special: shelves.types.get(toId(name))?.special ?? (fire >= 0 && i > fire),
  }));
  editor.enterCommon({ game: 'red', types: entries });

  const earlier = new Map(shelves.chart.map((row) => [pairOf(row), row]));
  shelves.chart = [];
  editor.enterChart(
    matchups.map(([attack, defend, tenths]) => ({ attack, defend, tenths })),
    (row, field) => `matchups[${row}][${field === 'attack' ? 0 : 1}]`,
  );
  const given = new Set(shelves.chart.map(pairOf));
  // Red's chart says nothing of Steel or Dark, which must not lose their rows for that.
  const listed = new Set(types.map(toId));
  const unspoken = [...earlier.values()].filter(
    (row) => !(listed.has(row.attack) && listed.has(row.defend)) && !given.has(pairOf(row)),
  );
  // Nor can it say which rows Foresight lifts, so a pair keeps what it had.
  shelves.chart = [...shelves.chart.map((row) => ({ ...earlier.get(pairOf(row)), ...row })), ...unspoken];
}
