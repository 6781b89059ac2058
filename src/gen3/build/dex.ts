// Turns a draft's data into the catalogs that people search and the chart that the rules walk.
import { Table, type Named } from '../../core/catalog.js';
import { drawTable, REDRAW } from '../../core/chance.js';
import { argumentCheck } from '../../core/check.js';
import type { Matchup } from '../../core/dex.js';
import { FEATURES } from '../../core/features.js';
import { applyRow, judge, rowsAgainst } from '../damage/chart.js';
import { Species } from '../data/ids.generated.js';
import { NATURES } from '../data/tables.generated.js';
import { Result } from '../state/flags.js';
import { DRAW_RANGE } from '../state/machine.js';
import type { Chart, Gen3Dex } from '../state/rows.js';
import type { Draft } from './draft.js';
import { partyRules } from './party-rules.js';
import { TrainerTable } from './trainer-table.js';

const MOST_DAMAGE = 0xffff;

const DEOXYS_NAMES = ['deoxys', 'deoxysnormal', 'deoxysattack', 'deoxysdefense', 'deoxysspeed'];
const MOVE_ALIASES = {
  vicegrip: 'visegrip',
  hijumpkick: 'highjumpkick',
  faintattack: 'feintattack',
  smellingsalt: 'smellingsalts',
};
const ITEM_ALIASES = { paralyzeheal: 'parlyzheal', xdefense: 'xdefend', xspatk: 'xspecial', leek: 'stick' };

/** Row 0, which stands for none, takes its other fields from the first row so that all have one shape. */
function withBlank<T extends Named>(rows: readonly T[], fields: Partial<T> = {}): T[] {
  return [{ ...rows[0], ...fields, id: '', name: '' }, ...rows];
}

/** Each game has one form of Deoxys, and turns any other into it. */
function speciesAliases(draft: Draft): Record<string, string> {
  const { id } = draft.species.all()[Species.Deoxys - 1];
  return Object.fromEntries(DEOXYS_NAMES.filter((name) => name !== id).map((name) => [name, id]));
}

export function buildChart(draft: Draft): Chart {
  const types = draft.types.all();
  const rows = draft.chart;
  const size = types.length;
  const numbers = new Map(types.map(({ id }, number) => [id, number]));
  const cells = rows.map(({ attack, defend }) => (numbers.get(attack) ?? NaN) * size + (numbers.get(defend) ?? NaN));
  const isLifted = (_: number, row: number): boolean => rows[row].liftedByForesight === true;
  // A marker precedes the rows that Foresight lifts, another ends the table, and the draw reaches one row past that.
  const stored = Int32Array.of(
    ...cells.filter((cell, row) => !isLifted(cell, row)),
    -1,
    ...cells.filter(isLifted),
    -1,
    -1,
  );
  const range = 2 ** Math.ceil(Math.log2(stored.length));
  const chart = {
    size,
    tenths: new Uint8Array(size * size).fill(10),
    order: new Int16Array(size * size).fill(-1),
    liftedByForesight: new Uint8Array(size * size),
    pairs: new Uint16Array(size ** 3),
    stored,
    anyRow: drawTable(DRAW_RANGE, range, (draw) => (draw < stored.length ? 0 : REDRAW)),
    special: Uint8Array.from(types, (type) => Number(type.special)),
  };
  cells.forEach((cell, row) => {
    chart.tenths[cell] = rows[row].tenths;
    chart.order[cell] = row;
    chart.liftedByForesight[cell] = Number(isLifted(cell, row));
  });
  return chart;
}

function messageFor(result: number): Matchup['message'] {
  if (result & Result.Immune) return 'noeffect';
  if (result & Result.SuperEffective) return 'supereffective';
  return result & Result.Resisted ? 'resisted' : null;
}

export function buildDex(draft: Draft, chart: Chart): Gen3Dex {
  const types = new Table('type', withBlank(draft.types.all()), {
    hidden: new Set(['mystery', ...draft.types.hidden]),
  });
  const noMove = { effect: 'hit', type: 'normal', power: 0, accuracy: 0, pp: 0, priority: 0, effectChance: 0 };
  const catalogs = {
    species: new Table('species', withBlank(draft.species.all()), {
      aliases: speciesAliases(draft),
      hidden: draft.species.hidden,
    }),
    moves: new Table('move', withBlank(draft.moves.all(), { ...noMove, target: 'selected', flags: [] }), {
      aliases: MOVE_ALIASES,
      hidden: draft.moves.hidden,
    }),
    items: new Table('item', withBlank(draft.items.all(), { index: 0, holdEffect: null, battleUse: null, use: null }), {
      aliases: ITEM_ALIASES,
      hidden: draft.items.hidden,
    }),
    natures: new Table('nature', withBlank(NATURES)),
  };
  return {
    game: draft.game.id,
    generation: 3,
    features: FEATURES[3],
    stats: ['hp', 'atk', 'def', 'spa', 'spd', 'spe'],
    badges: draft.game.badges,
    ...catalogs,
    ...partyRules(draft.game, catalogs),
    types,
    abilities: new Table('ability', withBlank(draft.abilities.all()), { hidden: draft.abilities.hidden }),
    effects: new Table('effect', withBlank(draft.causes.all())),
    trainers: new TrainerTable(
      withBlank(draft.trainers.all(), { isLesson: false }),
      draft.trainers.hidden,
      draft.game.trainers.PARTNERS,
      catalogs.items,
    ),
    chart: draft.chart,
    matchup(attack, defend, damage) {
      const type = types.numberOf(attack) - 1;
      const defenders = [
        ...new Set(argumentCheck.list(defend, 'defend', 1, 2).map((name) => types.numberOf(name) - 1)),
      ];
      const places = defenders.map((defender) => chart.order[type * chart.size + defender]);
      const rows = draft.chart.filter((_, order) => places.includes(order));
      const result = judge(0, rowsAgainst(chart, type, defenders[0], defenders.at(-1) ?? 0, false), true);
      const multiplier = rows.reduce((product, row) => (product * row.tenths) / 10, 1);
      let left = damage === undefined ? 0 : argumentCheck.integer(damage, 'damage', 1, MOST_DAMAGE);
      const damages = damage === undefined ? undefined : rows.map(({ tenths }) => (left = applyRow(left, tenths)));
      return { rows, multiplier, message: messageFor(result), ...(damages && { damages }) };
    },
  };
}
