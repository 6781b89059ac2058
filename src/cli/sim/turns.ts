// The distribution of turns among wins, as rows of a table.
import { summariseWinTurns, type Tally } from '../../analysis/index.js';
import { percent } from '../../formats/index.js';
import { bar } from '../figures.js';
import type { Terminal } from '../terminal.js';

const MOST_ROWS = 6;

export function meanTurnsToWin(tally: Tally): string {
  return summariseWinTurns(tally)?.mean.toFixed(1) ?? '–';
}

/** Equal bands of turns up to the 90th percentile or just past it, then the rest, each with its share of the wins. */
export function turnRows(tally: Tally, terminal: Terminal): string[][] {
  const summary = summariseWinTurns(tally);
  if (summary === null) return [];
  const { min, p90, max } = summary;
  const width = Math.ceil((p90 - min + 1) / (MOST_ROWS - 1));
  const winsWithin = (most: number): number =>
    tally.winTurns.reduce((sum, { turns, count }) => sum + (turns <= most ? count : 0), 0);
  const wins = winsWithin(max);
  return Array.from({ length: Math.min(MOST_ROWS, Math.ceil((max - min + 1) / width)) }, (_, row) => {
    const from = min + row * width;
    const to = row === MOST_ROWS - 1 ? max : Math.min(from + width - 1, max);
    const count = winsWithin(to) - winsWithin(from - 1);
    const label = from === to ? String(from) : `${from}–${to}`;
    return [label, percent(count / wins), bar(count, wins, 'green', terminal), percent(winsWithin(to) / wins)];
  });
}
