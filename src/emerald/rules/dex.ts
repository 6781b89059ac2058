// Turns plain data into the catalogs that people search and the chart that the rules walk.
import { Table, type Named } from '../../core/catalog.js';
import type { Matchup } from '../../core/dex.js';
import { NATURES } from '../data/tables.generated.js';
import type { EmeraldData } from '../data/types.js';
import { judge, rowsAgainst } from '../damage/chart.js';
import { Result } from '../flags.js';
import type { Chart, EmeraldDex } from './types.js';

const BADGES = ['stone', 'knuckle', 'dynamo', 'heat', 'balance', 'feather', 'mind', 'rain'];

const SPECIES_ALIASES = {
  deoxys: 'deoxysspeed',
  deoxysnormal: 'deoxysspeed',
  deoxysattack: 'deoxysspeed',
  deoxysdefense: 'deoxysspeed',
};
const MOVE_ALIASES = {
  vicegrip: 'visegrip',
  hijumpkick: 'highjumpkick',
  faintattack: 'feintattack',
  smellingsalt: 'smellingsalts',
};
const ITEM_ALIASES = { paralyzeheal: 'parlyzheal', xdefense: 'xdefend', xspatk: 'xspecial', leek: 'stick' };

/** The ids that users can neither list nor name, for each kind of thing. */
export type Hidden = {
  readonly [kind in 'species' | 'moves' | 'abilities' | 'items' | 'trainers']?: ReadonlySet<string>;
};

/** Row 0, which stands for none, takes its other fields from the first row so that all have one shape. */
function withBlank<T extends Named>(rows: readonly T[], fields: Partial<T> = {}): T[] {
  return [{ ...rows[0], ...fields, id: '', name: '' }, ...rows];
}

export function buildChart({ types, chart: rows }: EmeraldData): Chart {
  const size = types.length;
  const numbers = new Map(types.map(({ id }, number) => [id, number]));
  const chart = {
    size,
    tenths: new Uint8Array(size * size).fill(10),
    order: new Int16Array(size * size).fill(-1),
    liftedByForesight: new Uint8Array(size * size),
    special: Uint8Array.from(types, (type) => Number(type.special)),
  };
  rows.forEach(({ attack, defend, tenths, liftedByForesight }, order) => {
    const at = (numbers.get(attack) ?? NaN) * size + (numbers.get(defend) ?? NaN);
    chart.tenths[at] = tenths;
    chart.order[at] = order;
    chart.liftedByForesight[at] = Number(liftedByForesight === true);
  });
  return chart;
}

function messageFor(result: number): Matchup['message'] {
  if (result & Result.Immune) return 'noeffect';
  if (result & Result.SuperEffective) return 'supereffective';
  return result & Result.Resisted ? 'resisted' : null;
}

export function buildDex(data: EmeraldData, chart: Chart, hidden: Hidden): EmeraldDex {
  const types = new Table('type', withBlank(data.types), { hidden: new Set(['mystery']) });
  const noMove = { effect: 'hit', type: 'normal', power: 0, accuracy: 0, pp: 0, priority: 0, effectChance: 0 };
  return {
    game: 'emerald',
    stats: ['hp', 'atk', 'def', 'spa', 'spd', 'spe'],
    badges: BADGES,
    species: new Table('species', withBlank(data.species), { aliases: SPECIES_ALIASES, hidden: hidden.species }),
    moves: new Table('move', withBlank(data.moves, { ...noMove, target: 'selected', flags: [] }), {
      aliases: MOVE_ALIASES,
      hidden: hidden.moves,
    }),
    types,
    abilities: new Table('ability', withBlank(data.abilities), { hidden: hidden.abilities }),
    items: new Table('item', withBlank(data.items, { index: 0, holdEffect: null, battleUse: null, use: null }), {
      aliases: ITEM_ALIASES,
      hidden: hidden.items,
    }),
    natures: new Table('nature', withBlank(NATURES)),
    trainers: new Table('trainer', withBlank(data.trainers), { hidden: hidden.trainers }),
    chart: data.chart,
    matchup(attack, defend) {
      const type = types.numberOf(attack) - 1;
      const defenders = [...new Set(defend.map((name) => types.numberOf(name) - 1))];
      const places = defenders.map((defender) => chart.order[type * chart.size + defender]);
      const rows = data.chart.filter((_, order) => places.includes(order));
      const result = judge(0, rowsAgainst(chart, type, defenders[0], defenders.at(-1) ?? 0, false), true);
      const multiplier = rows.reduce((product, row) => (product * row.tenths) / 10, 1);
      return { rows, multiplier, message: messageFor(result) };
    },
  };
}
