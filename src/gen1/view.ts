// The state in readable form.
import type { Effects, PokemonSet } from '../core/setup.js';
import type { ActiveView, FieldView, MoveView, PokemonView, SideView } from '../core/view.js';
import type { Boosts } from '../core/vocabulary.js';
import { RED_STAGE_NAMES, RED_STAT_NAMES } from './data/types.js';
import { countMoves, has, memberAt, statusOf, type RedMachine } from './state/machine.js';
import {
  BADGES,
  DISABLED_SLOT,
  fiveStats,
  fourStats,
  KIND_NAMES,
  positionOf,
  statusName,
  typeNames,
  volatilesIn,
} from './state/names.js';
import { maxPp, ppLeft, ppUps } from './state/pp.js';
import { dvOf, formulaStat, stageOf } from './state/stats.js';
import { At, Has, Kind, Mon, Own, Side, Stat, Status } from './state/words.js';

function upTo(count: number): number[] {
  return [0, 1, 2, 3, 4, 5].slice(0, count);
}

function viewMoves(b: RedMachine, moves: number, pp: number): MoveView[] {
  return upTo(countMoves(b, moves)).map((slot) => {
    const move = b.rules.moves[b.s[moves + slot]];
    return { id: move.id, pp: ppLeft(pp, slot), maxPp: maxPp(move.pp, ppUps(pp, slot)) };
  });
}

function viewMember(b: RedMachine, side: Side, slot: number): PokemonView {
  const s = b.s;
  const mon = memberAt(side, slot);
  return {
    slot: slot + 1,
    species: b.rules.dex.species.ids[s[mon + Mon.Species]],
    level: s[mon + Mon.Level],
    hp: s[mon + Mon.Hp],
    maxHp: s[mon + Mon.MaxHp],
    status: statusName(s[mon + Mon.Status]),
    sleepTurns: s[mon + Mon.Status] & Status.Sleep,
    moves: viewMoves(b, mon + Mon.Moves, s[mon + Mon.Pp]),
    stats: fiveStats(b, mon + Mon.MaxHp),
    exp: s[mon + Mon.Exp],
    statExp: fiveStats(b, mon + Mon.StatExp),
  };
}

function viewEffects(b: RedMachine, side: Side): Effects {
  const effects: Record<string, number | boolean> = {};
  for (const { id, counter } of volatilesIn(b.s[side + Own.Flags]))
    effects[id] = counter ? b.s[side + counter.at] : true;
  if (has(b, side, Has.Disable)) effects[DISABLED_SLOT] = b.s[side + Own.DisabledSlot];
  return effects;
}

function viewBoosts(b: RedMachine, side: Side): Boosts {
  const boosts: Record<string, number> = {};
  RED_STAGE_NAMES.forEach((name, stat) => {
    if (stageOf(b, side, stat) !== 0) boosts[name] = stageOf(b, side, stat);
  });
  return boosts;
}

function viewActive(b: RedMachine, side: Side): ActiveView {
  const s = b.s;
  return {
    position: positionOf(side),
    slot: s[side + Own.Slot] + 1,
    species: b.rules.dex.species.ids[s[side + Own.Species]],
    types: typeNames(b, side),
    status: statusName(statusOf(b, side)),
    moves: viewMoves(b, side + Own.Moves, s[side + Own.Pp]),
    stats: fourStats(b, side + Own.Stats),
    boosts: viewBoosts(b, side),
    effects: viewEffects(b, side),
  };
}

/** A trainer has no stock, only so many uses on each Pokémon. */
function viewBag(b: RedMachine, side: Side): Record<string, number> {
  const { s, rules } = b;
  const bag: Record<string, number> = {};
  if (side === Side.P1) {
    for (const item of rules.items) if (item && s[item.at] > 0) bag[item.id] = s[item.at];
  } else if (s[At.Kind] === Kind.Trainer) {
    const { actions, itemUses } = rules.trainers[s[At.Trainer]];
    const left = itemUses - s[At.TrainerItemsUsed];
    for (const { item } of actions) if (item && left > 0) bag[item.id] = left;
  }
  return bag;
}

function viewSide(b: RedMachine, side: Side): SideView {
  const isPlayer = side === Side.P1;
  return {
    party: upTo(b.s[side + Own.PartySize]).map((slot) => viewMember(b, side, slot)),
    active: [viewActive(b, side)],
    effects: {},
    trainer: isPlayer ? null : b.rules.dex.trainers.ids[b.s[At.Trainer]] || null,
    badges: BADGES.filter((_, bit) => isPlayer && b.s[At.Badges] & (1 << bit)),
    bag: viewBag(b, side),
  };
}

export function view(b: RedMachine): FieldView {
  return {
    kind: KIND_NAMES[b.s[At.Kind]],
    doubles: false,
    sides: [viewSide(b, Side.P1), viewSide(b, Side.P2)],
    weather: null,
    weatherTurns: null,
    effects: {},
    money: b.s[At.Money],
  };
}

function setOf(b: RedMachine, side: Side, slot: number): PokemonSet {
  const s = b.s;
  const mon = memberAt(side, slot);
  const { species, level, hp, status, sleepTurns, moves, stats, exp, statExp } = viewMember(b, side, slot);
  const dv = (stat: Stat): number => dvOf(s[mon + Mon.Dvs], stat);
  // Stat experience counts only from the next level-up, so until then the stats must be carried as they are.
  const followsFormula = RED_STAT_NAMES.every((name, index) => stats[name] === formulaStat(b, mon, index));
  return {
    species,
    level,
    moves: moves.map(({ id }) => id),
    ppUps: moves.map((_, moveSlot) => ppUps(s[mon + Mon.Pp], moveSlot)),
    pp: moves.map(({ pp }) => pp),
    hp,
    dvs: { atk: dv(Stat.Attack), def: dv(Stat.Defense), spe: dv(Stat.Speed), spc: dv(Stat.Special) },
    statExp,
    exp,
    ...(status && { status }),
    ...(sleepTurns > 0 && { sleepTurns }),
    ...(!followsFormula && { stats }),
    ...(s[mon + Mon.Traded] === 1 && { traded: true }),
  };
}

/** The party as it stands, ready for another battle. */
export function partyOf(b: RedMachine, side: Side): PokemonSet[] {
  return upTo(b.s[side + Own.PartySize]).map((slot) => setOf(b, side, slot));
}
