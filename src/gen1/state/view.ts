// The state in readable form.
import type { Effects, PokemonSet } from '../../core/setup.js';
import type { ActiveView, FieldView, MoveView, PokemonView, SideView } from '../../core/view.js';
import { PARTY_SIZE, type Boosts } from '../../core/vocabulary.js';
import { RED_STAGE_NAMES, RED_STAT_NAMES } from '../data/types.js';
import { countMoves, has, memberAt, statusOf, type Gen1Machine } from './machine.js';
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
} from './names.js';
import { Active, Battler, Field, Has, Kind, Party, SideField, Stat, Status } from './offsets.js';
import { maxPp, ppLeft, ppUps } from './pp.js';
import { dvOf, formulaStat, stageOf } from './stats.js';

const SLOTS = Array.from({ length: PARTY_SIZE + 1 }, (_, count) => [...Array(count).keys()]);

function upTo(count: number): readonly number[] {
  return SLOTS[count];
}

function viewMoves(b: Gen1Machine, moves: number, pp: number): MoveView[] {
  const views = new Array<MoveView>(countMoves(b, moves));
  for (let slot = 0; slot < views.length; slot++) {
    const move = b.rules.moves[b.s[moves + slot]];
    views[slot] = { id: move.id, pp: ppLeft(pp, slot), maxPp: maxPp(move.pp, ppUps(pp, slot)) };
  }
  return views;
}

function viewMember(b: Gen1Machine, side: Battler, slot: number): PokemonView {
  const s = b.s;
  const mon = memberAt(side, slot);
  return {
    slot: slot + 1,
    species: b.rules.dex.species.ids[s[mon + Party.Species]],
    level: s[mon + Party.Level],
    hp: s[mon + Party.Hp],
    maxHp: s[mon + Party.MaxHp],
    status: statusName(s[mon + Party.Status]),
    sleepTurns: s[mon + Party.Status] & Status.Sleep,
    moves: viewMoves(b, mon + Party.Moves, s[mon + Party.Pp]),
    stats: fiveStats(b, mon + Party.MaxHp),
    exp: s[mon + Party.Exp],
    statExp: fiveStats(b, mon + Party.StatExp),
  };
}

export function viewEffects(b: Gen1Machine, side: Battler): Effects {
  const effects: Record<string, number | boolean> = {};
  for (const { id, counter } of volatilesIn(b.s[side + Active.Flags]))
    effects[id] = counter ? b.s[side + counter.at] : true;
  if (has(b, side, Has.Disable)) effects[DISABLED_SLOT] = b.s[side + Active.DisabledSlot];
  return effects;
}

function viewBoosts(b: Gen1Machine, side: Battler): Boosts {
  const boosts: Record<string, number> = {};
  for (let stat = 0; stat < RED_STAGE_NAMES.length; stat++) {
    if (stageOf(b, side, stat) !== 0) boosts[RED_STAGE_NAMES[stat]] = stageOf(b, side, stat);
  }
  return boosts;
}

function viewActive(b: Gen1Machine, side: Battler): ActiveView {
  const s = b.s;
  return {
    position: positionOf(side),
    slot: s[side + SideField.Slot] + 1,
    species: b.rules.dex.species.ids[s[side + Active.Species]],
    types: typeNames(b, side),
    status: statusName(statusOf(b, side)),
    moves: viewMoves(b, side + Active.Moves, s[side + Active.Pp]),
    stats: fourStats(b, side + Active.Stats),
    boosts: viewBoosts(b, side),
    effects: viewEffects(b, side),
  };
}

/** A trainer has no stock, only so many uses on each Pokémon. */
function viewBag(b: Gen1Machine, side: Battler): Record<string, number> {
  const { s, rules } = b;
  const bag: Record<string, number> = {};
  if (side === Battler.P1) {
    for (const item of rules.items) if (item && s[item.at] > 0) bag[item.id] = s[item.at];
  } else if (s[Field.Kind] === Kind.Trainer) {
    const { actions, itemUses } = rules.trainers[s[Field.Trainer]];
    const left = itemUses - s[Field.TrainerItemsUsed];
    for (const { item } of actions) if (item && left > 0) bag[item.id] = left;
  }
  return bag;
}

function viewSide(b: Gen1Machine, side: Battler, isBrief: boolean): SideView {
  const isPlayer = side === Battler.P1;
  return {
    party: isBrief ? [] : upTo(b.s[side + SideField.PartySize]).map((slot) => viewMember(b, side, slot)),
    active: [viewActive(b, side)],
    effects: {},
    trainer: isPlayer ? null : b.rules.dex.trainers.ids[b.s[Field.Trainer]] || null,
    badges: isPlayer && b.s[Field.Badges] !== 0 ? BADGES.filter((_, bit) => b.s[Field.Badges] & (1 << bit)) : [],
    bag: isBrief ? {} : viewBag(b, side),
  };
}

export function view(b: Gen1Machine, isBrief = false): FieldView {
  return {
    kind: KIND_NAMES[b.s[Field.Kind]],
    doubles: false,
    sides: [viewSide(b, Battler.P1, isBrief), viewSide(b, Battler.P2, isBrief)],
    weather: null,
    weatherTurns: null,
    effects: {},
    money: b.s[Field.Money],
  };
}

function setOf(b: Gen1Machine, side: Battler, slot: number): PokemonSet {
  const s = b.s;
  const mon = memberAt(side, slot);
  const { species, level, hp, status, sleepTurns, moves, stats, exp, statExp } = viewMember(b, side, slot);
  const dv = (stat: Stat): number => dvOf(s[mon + Party.Dvs], stat);
  // Stat experience counts only from the next level-up, so until then the stats must be carried as they are.
  const followsFormula = RED_STAT_NAMES.every((name, index) => stats[name] === formulaStat(b, mon, index));
  return {
    species,
    level,
    moves: moves.map(({ id }) => id),
    ppUps: moves.map((_, moveSlot) => ppUps(s[mon + Party.Pp], moveSlot)),
    pp: moves.map(({ pp }) => pp),
    hp,
    dvs: { atk: dv(Stat.Attack), def: dv(Stat.Defense), spe: dv(Stat.Speed), spc: dv(Stat.Special) },
    statExp,
    exp,
    ...(status && { status }),
    ...(sleepTurns > 0 && { sleepTurns }),
    ...(!followsFormula && { stats }),
    ...(s[mon + Party.Traded] === 1 && { traded: true }),
  };
}

/** The party as it stands, ready for another battle. */
export function partyOf(b: Gen1Machine, side: Battler): PokemonSet[] {
  return upTo(b.s[side + SideField.PartySize]).map((slot) => setOf(b, side, slot));
}
