// The name of every word of the state, from which the stored form follows.
import { fileCheck as check } from '../../core/check.js';
import { Action } from '../../core/choice.js';
import {
  bits,
  coded,
  deferred,
  derived,
  flag,
  flagSet,
  group,
  integer,
  keyed,
  list,
  named,
  namedBits,
  type Field as Stored,
} from '../../core/fields.js';
import { Layout } from '../../core/layout.js';
import { unseenFields } from '../../core/unseen.js';
import { BATTLE_KINDS, MOVE_SLOTS, PARTY_SIZE, POSITIONS, SHARED_PARTY_SIZE, SIDES } from '../../core/vocabulary.js';
import { GENDERS, STAT_IDS } from '../data/formulas.js';
import { Move } from '../data/ids.generated.js';
import type { CustomEffect, Scope } from './custom.js';
import {
  BRIEF_NAMES,
  MARK_NAMES,
  MEMBER_FLAG_NAMES,
  PHASE_NAMES,
  RESULT_NAMES,
  STATUS_BITS,
  TURN_FLAG_NAMES,
} from './flag-names.js';
import { Volatile } from './flags.js';
import { Active, Faint, Field, Party, SideField, Spot, Stride, Turn, Use } from './offsets.js';
import {
  FULL_STOCKPILE,
  FURY_CUTTER_STEPS,
  FUTURE_TURNS,
  LONGEST_STREAK,
  MOST_SPIKES,
  MOST_WEATHER_TURNS,
  ROLLOUT_TURNS,
  SCREEN_TURNS,
  SIDE_TIMERS,
  TERRAIN_IDS,
  WEATHER_IDS,
} from './ranges.js';
import type { Gen3Dex } from './rows.js';
import { Stage, STAGE_IDS } from './stages.js';
import { MOST_STEPS } from './steps.js';
import { UNSEEN, UNSEEN_WILD_NAMES } from './unseen.js';
import { bitNumber, COUNT_RANGES, STANCE_IDS, VOLATILE_IDS } from './volatiles.js';

const enum Most {
  Stat = 9999,
  Pp = 255,
  Damage = 0xfffffff,
}

const UNAVAILABLE = '(unavailable)';
const POSITION_OR_NONE = [null, ...POSITIONS];
const ACTION_NAMES = Object.assign([], {
  [Action.Move]: 'move',
  [Action.Switch]: 'switch',
  [Action.Item]: 'item',
  [Action.Run]: 'run',
  [Action.Pass]: 'pass',
});

/** A move from a history, which may be `Move.Unavailable`. */
export function pastMoveField(at: number, { moves }: Gen3Dex): Stored {
  const names = [UNAVAILABLE, ...moves.ids];
  return coded(
    at,
    (move) => names[move - Move.Unavailable],
    (name, where) =>
      names.includes(name as string)
        ? names.indexOf(name as string) + Move.Unavailable
        : check.fail(where, 'Unknown move.'),
  );
}

function typeField(at: number, { types }: Gen3Dex): Stored {
  return named(at, types.ids.slice(1));
}

function statusField(at: number): Stored {
  return group({
    sleep: integer(bits(at, 0, 3), 0, 7),
    flags: flagSet(at, STATUS_BITS),
    toxic: integer(bits(at, 8, 4), 0, 15),
  });
}

function ivsField(at: number): Stored {
  return group(Object.fromEntries(STAT_IDS.map((id, stat) => [id, integer(bits(at, 5 * stat, 5), 0, 31)])));
}

function eachPosition(entry: Stored): Stored {
  return keyed(0, POSITIONS, 1, entry);
}

function eachMember(entry: Stored): Stored {
  return keyed(0, SIDES, PARTY_SIZE, list(0, PARTY_SIZE, 1, entry));
}

function fieldWords(dex: Gen3Dex): Stored {
  return group({
    phase: named(Field.Phase, PHASE_NAMES),
    kind: named(Field.Kind, BATTLE_KINDS),
    positions: integer(Field.Positions, 2, 4),
    terrain: named(Field.Terrain, TERRAIN_IDS),
    trainer: named(Field.Trainer, dex.trainers.ids, dex.trainers.storedNumber),
    secondTrainer: named(Field.SecondTrainer, dex.trainers.ids),
    badges: namedBits(Field.Badges, dex.badges),
    weather: named(Field.Weather, WEATHER_IDS),
    weatherTurns: integer(Field.WeatherTurns, 0, MOST_WEATHER_TURNS),
    fainted: namedBits(Field.Fainted, POSITIONS),
    absent: namedBits(Field.Absent, POSITIONS),
    placed: derived(Field.Placed),
    traits: derived(Field.Traits),
    quickClaw: deferred(Field.QuickClaw, 2),
    payDay: integer(Field.PayDay, 0, 0xffff),
    actionNumber: integer(Field.ActionNumber, 0, 4),
    endStage: integer(Field.EndStage, 0, MOST_STEPS * MOST_STEPS),
    endCursor: integer(Field.EndCursor, 0, 4),
  });
}

function moveWords(dex: Gen3Dex): Stored {
  return group({
    user: named(Use.User, POSITIONS),
    target: named(Use.Target, POSITIONS),
    move: named(Use.Move, dex.moves.ids),
    chosen: pastMoveField(Use.Chosen, dex),
    slot: integer(Use.Slot, 0, MOVE_SLOTS - 1),
    marks: flagSet(Use.Marks, MARK_NAMES),
    result: flagSet(Use.Result, RESULT_NAMES),
    miss: named(Use.Miss, [null, 'protected', 'avoided', 'wonderguard', 'levitate']),
    power: integer(Use.Power, 0, 0xffff),
    type: typeField(Use.Type, dex),
    addedBy: named(Use.AddedBy, dex.moves.ids),
    hits: integer(Use.Hits, 0, 255),
    hitsLeft: integer(Use.HitsLeft, 0, 255),
    standing: namedBits(Use.Standing, POSITIONS),
  });
}

const FAINT_WORDS = group({
  stage: named(Faint.Stage, [null, 'rewarding', 'replacing']),
  cursor: integer(Faint.Cursor, 0, 4),
  position: named(Faint.Position, POSITIONS),
  afterExperience: named(Faint.AfterExperience, PHASE_NAMES),
  rewarded: integer(Faint.Rewarded, 0, (1 << PARTY_SIZE) - 1),
  triedFleeing: flag(Faint.TriedFleeing),
});

const SIDE_WORDS = group({
  ...Object.fromEntries(Object.entries(SIDE_TIMERS).map(([id, at]) => [id, integer(at, 0, SCREEN_TURNS)])),
  spikes: integer(SideField.Spikes, 0, MOST_SPIKES),
  spikesSpared: flag(SideField.SpikesSpared),
  followMe: named(SideField.FollowMe, POSITION_OR_NONE),
  secondParty: integer(SideField.SecondParty, 0, SHARED_PARTY_SIZE),
});

function spotWords({ moves, items }: Gen3Dex): Stored {
  return group({
    wishTurns: integer(Spot.WishTurns, 0, 2),
    futureTurns: integer(Spot.FutureTurns, 0, FUTURE_TURNS),
    futureMove: named(Spot.FutureMove, moves.ids),
    futureUser: named(Spot.FutureUser, POSITIONS),
    futureDamage: integer(Spot.FutureDamage, 0, Most.Damage),
    usedItem: named(Spot.UsedItem, items.ids),
    moveSlot: integer(Spot.MoveSlot, 0, MOVE_SLOTS - 1),
    moveTarget: named(Spot.MoveTarget, POSITIONS),
  });
}

function turnWords({ moves, items }: Gen3Dex): Stored {
  return group({
    order: named(Turn.Order, POSITIONS),
    action: named(Turn.Action, ACTION_NAMES),
    itemUse: integer(bits(Turn.ItemChoice, 0, 10), 0, 1023),
    item: named(bits(Turn.ItemChoice, 10, 21), items.ids),
    move: named(Turn.Move, moves.ids),
    incoming: integer(Turn.Incoming, 0, PARTY_SIZE),
    flags: flagSet(Turn.Flags, TURN_FLAG_NAMES),
    physical: integer(Turn.Physical, 0, Most.Stat),
    physicalBy: named(Turn.PhysicalBy, POSITIONS),
    special: integer(Turn.Special, 0, Most.Stat),
    specialBy: named(Turn.SpecialBy, POSITIONS),
    brief: flagSet(Turn.Brief, BRIEF_NAMES),
    rung: integer(Turn.ShellBell, -1, Most.Stat),
    newItem: named(Turn.NewItem, items.ids),
  });
}

function volatileWords(): Record<string, Stored> {
  const counts = [...COUNT_RANGES].map(([bit, [, max]]) => [
    VOLATILE_IDS[bitNumber(bit)],
    integer(Active.Counts + bitNumber(bit) * Stride.Active, 0, max),
  ]);
  return {
    volatiles: namedBits(Active.Volatiles, VOLATILE_IDS),
    counts: group(Object.fromEntries(counts)),
    sources: keyed(
      Active.Sources,
      VOLATILE_IDS.slice(0, bitNumber(Volatile.Sourced) + 1),
      Stride.Active,
      named(0, POSITIONS),
    ),
    stances: namedBits(Active.Stances, STANCE_IDS),
  };
}

function activeWords(dex: Gen3Dex): Stored {
  const move = (at: number): Stored => named(at, dex.moves.ids);
  return group({
    slot: integer(Active.Slot, 0, PARTY_SIZE - 1),
    level: integer(Active.Level, 0, 100),
    friendship: integer(Active.Friendship, 0, 255),
    hp: integer(Active.Hp, 0, Most.Stat),
    status: statusField(Active.Status),
    item: named(Active.Item, dex.items.ids),
    traits: derived(Active.Traits),
    pp: list(Active.Pp, MOVE_SLOTS, Stride.Active, integer(0, 0, Most.Pp)),
    stats: keyed(Active.MaxHp, STAT_IDS, Stride.Active, integer(0, 0, Most.Stat)),
    species: named(Active.Species, dex.species.ids),
    ivs: ivsField(Active.Ivs),
    ability: named(Active.Ability, dex.abilities.ids),
    types: list(Active.Type1, 2, Stride.Active, typeField(0, dex)),
    moves: list(Active.Moves, MOVE_SLOTS, Stride.Active, move(0)),
    stages: keyed(Active.Stages, STAGE_IDS, Stride.Active, integer(0, Stage.Lowest, Stage.Highest)),
    ...volatileWords(),
    freshness: integer(Active.Freshness, 0, 2),
    lockedMove: move(Active.LockedMove),
    bindingMove: move(Active.BindingMove),
    disabledMove: move(Active.DisabledMove),
    encoredMove: move(Active.EncoredMove),
    encoredSlot: integer(Active.EncoredSlot, 0, MOVE_SLOTS - 1),
    choiceMove: move(Active.ChoiceMove),
    mimicked: integer(Active.Mimicked, 0, (1 << MOVE_SLOTS) - 1),
    bideDamage: integer(Active.BideDamage, 0, Most.Damage),
    bideTarget: named(Active.BideTarget, POSITIONS),
    protectStreak: integer(Active.ProtectStreak, 0, LONGEST_STREAK),
    stockpile: integer(Active.Stockpile, 0, FULL_STOCKPILE),
    furyCutter: integer(Active.FuryCutter, 0, FURY_CUTTER_STEPS),
    rolloutTurns: integer(Active.RolloutTurns, 0, ROLLOUT_TURNS - 1),
    lastMove: pastMoveField(Active.LastMove, dex),
    lastResulting: pastMoveField(Active.LastResulting, dex),
    lastAnnounced: pastMoveField(Active.LastAnnounced, dex),
    lastLanded: pastMoveField(Active.LastLanded, dex),
    lastLandedType: typeField(Active.LastLandedType, dex),
    lastHitBy: named(Active.LastHitBy, POSITION_OR_NONE),
    lastTaken: move(Active.LastTaken),
    takenFrom: keyed(Active.TakenFrom, POSITIONS, Stride.Active, move(0)),
    seenAbility: named(Active.SeenAbility, dex.abilities.ids),
  });
}

function memberWords(dex: Gen3Dex): Stored {
  return group({
    species: named(Party.Species, dex.species.ids),
    level: integer(Party.Level, 0, 100),
    hp: integer(Party.Hp, 0, Most.Stat),
    status: statusField(Party.Status),
    item: named(Party.Item, dex.items.ids),
    ability: named(Party.Ability, dex.abilities.ids),
    stats: keyed(Party.Stats, STAT_IDS, Stride.Party, integer(0, 0, Most.Stat)),
    moves: list(Party.Moves, MOVE_SLOTS, Stride.Party, named(0, dex.moves.ids)),
    pp: list(Party.Pp, MOVE_SLOTS, Stride.Party, integer(0, 0, Most.Pp)),
    ppUps: group(
      Object.fromEntries(
        [1, 2, 3, 4].map((slot) => [`move${slot}`, integer(bits(Party.PpUps, 2 * slot - 2, 2), 0, 3)]),
      ),
    ),
    ivs: ivsField(Party.Ivs),
    evs: keyed(Party.Evs, STAT_IDS, Stride.Party, integer(0, 0, 255)),
    nature: named(Party.Nature, dex.natures.ids.slice(1)),
    gender: named(Party.Gender, GENDERS),
    friendship: integer(Party.Friendship, 0, 255),
    exp: integer(Party.Exp, 0, Most.Damage),
    flags: flagSet(Party.Flags, MEMBER_FLAG_NAMES),
  });
}

const ACROSS: Readonly<Record<Scope, (entry: Stored) => Stored>> = {
  pokemon: eachPosition,
  member: eachMember,
  side: (entry) => keyed(0, SIDES, 1, entry),
  field: (entry) => entry,
};

export function layoutFor(
  size: number,
  dex: Gen3Dex,
  solo: Record<string, Stored>,
  custom: readonly CustomEffect[],
): Layout {
  return new Layout(size, {
    field: fieldWords(dex),
    move: moveWords(dex),
    faints: FAINT_WORDS,
    sides: ACROSS.side(SIDE_WORDS),
    spots: eachPosition(spotWords(dex)),
    thisTurn: eachPosition(turnWords(dex)),
    active: eachPosition(activeWords(dex)),
    parties: eachMember(memberWords(dex)),
    unseen: unseenFields(UNSEEN, UNSEEN_WILD_NAMES),
    ...solo,
    custom: group(Object.fromEntries(custom.map(({ id, scope, at, max }) => [id, ACROSS[scope](integer(at, 0, max))]))),
  });
}
