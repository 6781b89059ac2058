// A game's data as users read it. A table's row numbers are the ones that the state holds.
import { Table, type Named } from '../../core/catalog.js';
import { argumentCheck } from '../../core/check.js';
import { Trainers } from '../../core/custom-trainer.js';
import type { ItemInfo, Matchup, MoveInfo, SpeciesInfo, TrainerInfo, TypeInfo } from '../../core/dex.js';
import { FEATURES } from '../../core/features.js';
import { movesAtLevel } from '../../core/learnset.js';
import {
  RED_STAT_NAMES,
  type RedItemData,
  type RedMoveData,
  type RedSpeciesData,
  type RedTrainerClassData,
  type RedTrainerData,
} from '../data/types.js';
import type { PackHooks } from '../state/hooks.js';
import { BADGES } from '../state/names.js';
import { Damage } from '../state/offsets.js';
import type { Gen1Dex } from '../state/rows.js';
import { earlierRow, lastRow, TypeChart } from '../state/type-chart.js';
import { customRules } from './custom-trainer.js';
import type { Draft } from './draft.js';
import { NO_STAT_EXP, partyRules } from './party-rules.js';

const MOVE_ALIASES = { vicegrip: 'visegrip', hijumpkick: 'highjumpkick' };
const ITEM_ALIASES = { elixir: 'elixer', maxelixir: 'maxelixer', paralyzeheal: 'parlyzheal', xdefense: 'xdefend' };
const TRAINER_DVS = { atk: 9, def: 8, spe: 8, spc: 8 };

/** Puts `blanks` nameless rows first, for the numbers that stand for none. */
function numbered<T extends Named>(rows: readonly T[], blanks = 1): T[] {
  return [...new Array<T>(blanks).fill({ ...rows[0], id: '', name: '' }), ...rows];
}

function speciesInfo(data: RedSpeciesData): SpeciesInfo {
  const { id, name, number = 0, types, baseStats, catchRate, baseExp, learnset } = data;
  const { growthRate, evolutions, machineMoves, tutorMoves = [] } = data;
  return {
    ...{ id, name, number, types, baseStats, abilities: [], catchRate, baseExp, learnset },
    ...{ growthRate, evolutions, machineMoves, tutorMoves },
  };
}

function moveInfo({ id, name, type, power, accuracy, pp, priority = 0, effect }: RedMoveData): MoveInfo {
  return { id, name, type, power, accuracy, pp, priority, effect };
}

function itemInfo({ id, name, use, teaches }: RedItemData, draft: Draft): ItemInfo {
  return { id, name, battleUse: draft.itemUses.get(use ?? '')?.kind ?? null, ...(teaches && { teaches }) };
}

function trainerInfo(data: RedTrainerData, trainerClass: RedTrainerClassData, draft: Draft): TrainerInfo {
  const party = data.party.map(({ species, level, moves }) => ({
    species,
    level,
    moves: moves ?? movesAtLevel(draft.species.need(species, `trainer ${data.id}`), level),
    dvs: TRAINER_DVS,
    statExp: NO_STAT_EXP,
  }));
  return {
    id: data.id,
    name: data.name ?? trainerClass.name,
    className: trainerClass.title ?? trainerClass.name,
    location: data.location ?? null,
    terrains: [],
    weathers: [null],
    doubles: false,
    pairs: [],
    party,
    items: trainerClass.actions.flatMap(({ item }) => item ?? []),
  };
}

function rowsByName(chart: TypeChart, types: Table<TypeInfo>, attack: string, defend: readonly string[]): number {
  const [type1, type2 = type1] = argumentCheck.list(defend, 'defend', 1, 2).map((name) => types.numberOf(name));
  return chart.rowsFor(types.numberOf(attack), type1, type2);
}

function matchup(chart: TypeChart, hooks: PackHooks, rows: number, damage: number | undefined): Matchup {
  const described = chart.describe(rows);
  if (damage === undefined) {
    return { ...described, message: chart.message(rows, described.multiplier > 0, hooks.messageTenths) };
  }
  const afterEarlier = chart.apply(earlierRow(rows), argumentCheck.integer(damage, 'damage', 1, Damage.Mask));
  const afterLast = chart.apply(lastRow(rows), afterEarlier);
  const final = hooks.chartDamage?.(chart, rows, afterLast) ?? afterLast;
  const damages = [afterEarlier, final].slice(2 - described.rows.length);
  return { ...described, damages, message: chart.message(rows, final > 0, hooks.messageTenths) };
}

export function buildDex(draft: Draft): [Gen1Dex, TypeChart] {
  const types = new Table('type', numbered(draft.types.all()));
  const chart = new TypeChart(draft.chart, types);
  const items = draft.items.all().map((data) => itemInfo(data, draft));
  const trainers = draft.trainers
    .all()
    .map((data) => trainerInfo(data, draft.trainerClasses.need(data.class, `trainer ${data.id}`), draft));
  const catalogs = {
    species: new Table('species', numbered(draft.species.all().map(speciesInfo)), { hidden: draft.species.hidden }),
    moves: new Table('move', numbered(draft.moves.all().map(moveInfo), 2), {
      aliases: MOVE_ALIASES,
      hidden: draft.moves.hidden,
    }),
    items: new Table('item', numbered(items), { aliases: ITEM_ALIASES, hidden: draft.items.hidden }),
  };
  const dex: Gen1Dex = {
    game: draft.game.id,
    generation: 1,
    features: FEATURES[1],
    stats: RED_STAT_NAMES,
    badges: BADGES,
    types,
    ...catalogs,
    ...partyRules(draft, catalogs),
    trainers: new Trainers(numbered(trainers), draft.trainers.hidden, customRules(draft, catalogs.items)),
    abilities: new Table('ability', []),
    natures: new Table('nature', []),
    effects: new Table('effect', numbered(draft.causes.all())),
    chart: chart.rows,
    matchup: (attack, defend, damage) => matchup(chart, draft.hooks, rowsByName(chart, types, attack, defend), damage),
  };
  return [dex, chart];
}
