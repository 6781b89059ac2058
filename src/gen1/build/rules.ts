// Turns a draft's plain data into the rows that the rules read.
import { drawTable, REDRAW, type DrawTable } from '../../core/chance.js';
import { TallgrassError } from '../../core/errors.js';
import { Memo } from '../../core/memo.js';
import type { Pack } from '../../core/pack.js';
import { EXPERIENCE } from '../data/figures.generated.js';
import {
  RED_STAGE_NAMES,
  RED_STAT_NAMES,
  type RedItemData,
  type RedMoveData,
  type RedSpeciesData,
  type RedTrainerClassData,
} from '../data/types.js';
import { dealing } from '../effects/set-damage.js';
import { obeys } from '../solo/obedience.js';
import { layoutFor } from '../state/layout.js';
import { STATUS_MASKS } from '../state/names.js';
import { BAG, Has, Loaded, Stat, Status } from '../state/offsets.js';
import type { Effect, Gen1Dex, Gen1Rules, Item, Move, Species, Trainer } from '../state/rows.js';
import { Limit } from '../state/stats.js';
import { customClass } from './custom-trainer.js';
import { buildDex } from './dex.js';
import type { Draft } from './draft.js';

const NO_MOVE: RedMoveData = { id: '', name: '', type: 'normal', power: 0, accuracy: 255, pp: 0, effect: 'hit' };
const PLAIN_HIT: RedMoveData = { ...NO_MOVE, power: 40 };
/** An attack with no power can still hit, for the sake of its added effect. */
const NO_DAMAGE: Effect = { ...dealing(() => 0), role: undefined };
const COUNTERABLE_TYPES = ['normal', 'fighting'];

function refuse(where: string, problem: string): never {
  throw new TallgrassError('bad-pack', problem, { where });
}

function buildMove(data: RedMoveData, number: number, draft: Draft, dex: Gen1Dex): Move {
  const where = `move ${data.id}`;
  const named = draft.effects.need(data.effect, where);
  const effect = data.power === 0 ? { ...NO_DAMAGE, ...named } : named;
  const { special } = dex.types.get(data.type, where);
  const missing = effect.needs?.find((parameter) => data[parameter] === undefined);
  if (missing) refuse(where, `The effect ${data.effect} needs the parameter ${missing}.`);
  return {
    number,
    id: data.id,
    effect: data.effect,
    cause: `move:${data.id}`,
    type: dex.types.numberOf(data.type, where),
    attackStat: special ? Stat.Special : Stat.Attack,
    defenseStat: special ? Stat.Special : Stat.Defense,
    screen: special ? Has.LightScreen : Has.Reflect,
    power: data.power,
    accuracy: data.accuracy,
    plainAccuracy: effect.neverMisses || effect.needsSleeper || draft.hooks.hitChance ? 0 : data.accuracy,
    pp: data.pp,
    priority: data.priority ?? 0,
    highCrit: data.highCrit ?? false,
    hm: data.hm ?? false,
    loaded: data.power > 0 && COUNTERABLE_TYPES.includes(data.type) ? Loaded.Counterable : Loaded.Other,
    chance: data.chance ?? 0,
    status: data.status ? STATUS_MASKS[data.status] : Status.None,
    stat: RED_STAGE_NAMES.indexOf(data.stat ?? 'atk'),
    amount: data.amount ?? 0,
    charges: effect.charges ?? null,
    use: effect.use ?? null,
    begin: effect.begin ?? null,
    aim: effect.aim ?? null,
    onMiss: effect.onMiss ?? null,
    onHit: effect.onHit ?? null,
    hits: effect.hits ?? null,
    secondary: effect.secondary ?? null,
    estimate: effect.estimate ?? null,
    onSelf: effect.onSelf ?? data.onSelf ?? false,
    keepsLastDamage: effect.keepsLastDamage ?? false,
    neverMisses: effect.neverMisses ?? false,
    needsSleeper: effect.needsSleeper ?? false,
    halvesDefense: effect.halvesDefense ?? false,
    remembersDamage: effect.remembersDamage ?? false,
    role: effect.role ?? null,
  };
}

function buildSpecies(data: RedSpeciesData, dex: Gen1Dex, moves: readonly Move[]): Species {
  const where = `species ${data.id}`;
  const [type1, type2 = type1] = data.types.map((type) => dex.types.numberOf(type, where));
  const levelMoves = new Array<number>(Limit.Level + 1).fill(0);
  // A level teaches only the first move listed for it.
  for (const [level, move] of data.learnset) levelMoves[level] ||= Math.max(dex.moves.ids.indexOf(move), 0);
  return {
    type1,
    type2,
    baseStats: RED_STAT_NAMES.map((stat) => data.baseStats[stat]),
    speed: data.baseStats.spe,
    catchRate: data.catchRate,
    baseExp: data.baseExp,
    experience: EXPERIENCE[data.growthRate],
    levelMoves,
    learnsToRemember: levelMoves.some((move) => moves[move].remembersDamage),
  };
}

function buildItems(draft: Draft): (Item | null)[] {
  let at = BAG;
  const build = (data: RedItemData, index: number): Item | null => {
    if (data.use === undefined) return null;
    return {
      ...draft.itemUses.need(data.use, `item ${data.id}`),
      number: index + 1,
      id: data.id,
      cause: `item:${data.id}`,
      at: at++,
      amount: data.amount ?? 0,
      hpFactor: data.hpFactor ?? 12,
      status: data.status ? STATUS_MASKS[data.status] : Status.Any,
      stat: RED_STAGE_NAMES.indexOf(data.stat ?? 'atk'),
    };
  };
  return [null, ...draft.items.all().map(build)];
}

function buildTrainer(data: RedTrainerClassData, items: readonly (Item | null)[], draft: Draft, dex: Gen1Dex): Trainer {
  const where = `trainer class ${data.id}`;
  const lapse = draft.game.switches.aiIgnoresTypes;
  const chances = [...new Set(data.actions.flatMap(({ chance }) => chance ?? []))];
  const chancesOver = (draw: number): number => chances.filter((chance) => draw < chance).length;
  const itemFor = (id: string): Item =>
    items.find((item) => item?.id === id && item.forTrainers) ?? refuse(where, `A trainer cannot use the item ${id}.`);
  return {
    scoring: data.scoring.map((name) => draft.scoringRules.need(name, where)),
    actions: data.actions.map(({ item, chance, hpBelow = 0, ailing = false }) => ({
      item: item === undefined ? null : itemFor(item),
      luck: chance === undefined ? 0 : chancesOver(chance - 1),
      hpBelow,
      ailing,
    })),
    luck: drawTable(256, 256, chancesOver),
    itemUses: data.itemUses,
    lapse:
      lapse?.class === data.id
        ? { species: dex.species.ids.indexOf(lapse.species), chance: lapse.chance }
        : { species: 0, chance: 0 },
    baseMoney: data.baseMoney,
  };
}

/** `MetronomePickMove`: a draw is a move's own number. */
function metronomeTable(draft: Draft, dex: Gen1Dex): DrawTable | null {
  const callable = draft.moves
    .all()
    .filter(({ id, index, effect }) => index && id !== 'struggle' && effect !== 'metronome' && dex.moves.find(id));
  const numbers = new Map(callable.map(({ id, index }) => [index, dex.moves.numberOf(id)]));
  return numbers.size === 0 ? null : drawTable(256, 256, (draw) => numbers.get(draw) ?? REDRAW);
}

/** Puts a row first for the number 0, which stands for none and is never read. */
function fromOne<T>(rows: readonly T[]): T[] {
  return [rows[0], ...rows];
}

export function buildRules(draft: Draft, packs: readonly Pack[]): Gen1Rules {
  const [dex, chart] = buildDex(draft);
  const moves = [NO_MOVE, NO_MOVE, ...draft.moves.all()].map((data, number) => buildMove(data, number, draft, dex));
  const items = buildItems(draft);
  const classes = new Map(draft.trainerClasses.all().map((data) => [data.id, buildTrainer(data, items, draft, dex)]));
  const trainers = fromOne(draft.trainers.all().flatMap((data) => classes.get(data.class) ?? []));
  dex.trainers.onCustom((tactics) => trainers.push(buildTrainer(customClass(tactics, draft), items, draft, dex)));
  const bag = items.flatMap((item) => item?.id ?? []);
  const type = (id: string): number => dex.types.numberOf(id);
  return {
    packs,
    switches: draft.game.switches,
    dex,
    layout: layoutFor(dex, bag, draft.counters),
    chart,
    types: {
      fire: type('fire'),
      grass: type('grass'),
      ground: type('ground'),
      electric: type('electric'),
      poison: type('poison'),
    },
    species: fromOne(draft.species.all().map((data) => buildSpecies(data, dex, moves))),
    moves,
    priorities: Int8Array.from(moves, ({ priority }) => priority),
    struggle: moves[dex.moves.ids.indexOf('struggle')],
    plainHit: buildMove(PLAIN_HIT, 0, draft, dex),
    metronome: metronomeTable(draft, dex),
    items,
    trainers,
    expAlls: items.flatMap((item) => (item?.kind === 'expall' ? item.at : [])),
    damageMemo: new Memo(),
    aiMemo: new Memo(),
    obeys,
    hooks: draft.hooks,
    countersAt: BAG + bag.length,
    checks: draft.checks,
    checkMask: draft.checks.reduce((union, { mask }) => union | mask, 0),
  };
}
