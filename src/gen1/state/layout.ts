// The name under which each word of the state is stored.
import { fileCheck } from '../../core/check.js';
import {
  bits,
  coded,
  derived,
  flag,
  flagSet,
  group,
  integer,
  keyed,
  list,
  named,
  namedBits,
  type Field as StoredField,
} from '../../core/fields.js';
import { Layout } from '../../core/layout.js';
import { unseenFields } from '../../core/unseen.js';
import { MOVE_SLOTS, PARTY_SIZE, SIDES } from '../../core/vocabulary.js';
import { RED_STAGE_NAMES, RED_STAT_NAMES } from '../data/types.js';
import type { PackCounter } from './hooks.js';
import { BADGES, KIND_NAMES, VOLATILES } from './names.js';
import {
  Active,
  BAG,
  Battler,
  Field,
  MOST_MONEY,
  NoMove,
  Party,
  Progress,
  SideField,
  Solo,
  Span,
  type Stat,
} from './offsets.js';
import { PpByte } from './pp.js';
import type { Gen1Dex } from './rows.js';
import { Limit, stageIn } from './stats.js';
import { UNSEEN } from './unseen.js';

export const MOST_OF_AN_ITEM = 9999;
const MOST_EXP = 0xffffff;
export const COUNTER_WORDS = 2 * PARTY_SIZE;
const MOST_DAMAGE = 0xffff;

const FOUR_STATS = RED_STAT_NAMES.slice(1);
const LOADED = [null, 'counterable', 'selfhit'];
/** By the four bits above the sleep counter. */
const STATUSES = [null, 'psn', 'brn', null, 'frz', null, null, null, 'par'];

function ppFields(at: number): StoredField {
  const slots = Array.from({ length: MOVE_SLOTS }, (_, slot): [string, StoredField] => [
    `move${slot + 1}`,
    group({
      left: integer(bits(at, 8 * slot, PpByte.UpsShift), 0, PpByte.Left),
      ups: integer(bits(at, 8 * slot + PpByte.UpsShift, 2), 0, 3),
    }),
  ]);
  return group(Object.fromEntries(slots));
}

function dvFields(at: number): StoredField {
  return group(Object.fromEntries(FOUR_STATS.map((name, stat) => [name, integer(bits(at, 4 * stat, 4), 0, 15)])));
}

function stageField(stat: Stat): StoredField {
  return coded(
    bits(Active.Stages, 4 * stat, 4),
    (nibble) => stageIn(nibble, 0),
    (value, where) => fileCheck.integer(value, where, -Limit.Stage, Limit.Stage),
  );
}

function partyMask(at: number): StoredField {
  return namedBits(
    at,
    Array.from({ length: PARTY_SIZE }, (_, slot) => `slot${slot + 1}`),
  );
}

function idsOf(table: { readonly ids: readonly string[] }): (string | null)[] {
  return table.ids.map((id) => id || null);
}

function memberFields(dex: Gen1Dex): StoredField {
  return group({
    species: named(Party.Species, idsOf(dex.species)),
    level: integer(Party.Level, 1, Limit.Level),
    hp: integer(Party.Hp, 0, Limit.Stat),
    sleepTurns: integer(bits(Party.Status, 0, 3), 0, 7),
    status: named(bits(Party.Status, 3, 4), STATUSES),
    stats: keyed(Party.MaxHp, RED_STAT_NAMES, 1, integer(0, 1, Limit.Stat)),
    moves: list(Party.Moves, MOVE_SLOTS, 1, named(0, idsOf(dex.moves))),
    pp: ppFields(Party.Pp),
    dvs: dvFields(Party.Dvs),
    traded: flag(Party.Traded),
    exp: integer(Party.Exp, 0, MOST_EXP),
    statExp: keyed(Party.StatExp, RED_STAT_NAMES, 1, integer(0, 0, Limit.StatExp)),
  });
}

function activeFields(dex: Gen1Dex): StoredField {
  const moves = idsOf(dex.moves);
  return group({
    index: integer(SideField.Slot, 0, PARTY_SIZE - 1),
    species: named(Active.Species, idsOf(dex.species)),
    types: list(Active.Type1, 2, 1, named(0, idsOf(dex.types))),
    stats: keyed(Active.Stats, FOUR_STATS, 1, integer(0, 0, 4 * Limit.Stat)),
    moves: list(Active.Moves, MOVE_SLOTS, 1, named(0, moves)),
    pp: ppFields(Active.Pp),
    effects: flagSet(Active.Flags, Object.fromEntries(VOLATILES.map(({ id, flag }) => [id, flag]))),
    stages: group(Object.fromEntries(RED_STAGE_NAMES.map((name, stat) => [name, stageField(stat)]))),
    confusionTurns: integer(Active.ConfusionTurns, 0, 5),
    toxicTurns: integer(Active.ToxicTurns, 0, 255),
    substituteHp: integer(Active.SubstituteHp, 0, 255),
    lockedTurns: integer(Active.LockedTurns, 0, 4),
    bideDamage: integer(Active.BideDamage, 0, MOST_DAMAGE),
    wornAccuracy: integer(Active.LockedAccuracy, 0, 255),
    disableTurns: integer(Active.DisableTurns, 0, 8),
    disabledSlot: integer(Active.DisabledSlot, 0, MOVE_SLOTS),
    disabledMove: named(Active.DisabledMove, moves),
    copiedStats: keyed(Active.CopiedStats, FOUR_STATS, 1, integer(0, 1, Limit.Stat)),
    copiedDvs: dvFields(Active.CopiedDvs),
  });
}

function sideFields(dex: Gen1Dex): StoredField {
  return group({
    party: list(Active.End, PARTY_SIZE, Party.Size, memberFields(dex)),
    partySize: derived(SideField.PartySize),
    able: derived(SideField.Able),
    active: activeFields(dex),
    activeOffset: derived(SideField.Member),
    choice: derived(SideField.Choice),
    selected: named(SideField.Selected, idsOf(dex.moves).with(NoMove.Skip, '(skip)')),
    cursor: integer(SideField.Cursor, 0, MOVE_SLOTS - 1),
    loaded: named(SideField.Loaded, LOADED),
    begun: named(SideField.Begun, LOADED),
    lastUsed: named(SideField.LastUsed, idsOf(dex.moves)),
  });
}

function soloFields(dex: Gen1Dex, bag: readonly string[]): StoredField {
  return group({
    flags: flagSet(Field.Solo, {
      shiftStyle: Solo.ShiftStyle,
      asksToForget: Solo.AsksToForget,
      lostOne: Solo.LostOne,
      mustReplace: Solo.MustReplace,
      expAllDue: Solo.ExpAllDue,
    }),
    badges: namedBits(Field.Badges, BADGES),
    bag: keyed(BAG, bag, 1, integer(0, 0, MOST_OF_AN_ITEM)),
    runAttempts: integer(Field.RunAttempts, 0, 255),
    menuSlot: integer(Field.MenuSlot, 0, MOVE_SLOTS - 1),
    menuLength: integer(Field.MenuLength, 0, MOVE_SLOTS + 1),
    trainer: named(Field.Trainer, dex.trainers.ids, dex.trainers.storedNumber),
    trainerItemsUsed: integer(Field.TrainerItemsUsed, 0, 255),
    trainerMoves: integer(Field.TrainerMoves, 0, 255),
    fought: partyMask(Field.Fought),
    earning: partyMask(Field.Earning),
    unpaid: partyMask(Field.Unpaid),
    shares: integer(Field.Shares, 0, 2 * PARTY_SIZE * PARTY_SIZE),
    learner: integer(Field.Learner, 0, PARTY_SIZE - 1),
    newMove: named(Field.NewMove, idsOf(dex.moves)),
    payDay: integer(Field.PayDay, 0, MOST_MONEY),
    money: integer(Field.Money, 0, MOST_MONEY),
  });
}

function counterFields(at: number, counters: readonly PackCounter[]): StoredField {
  const fields = counters.map(({ id, max }, index): [string, StoredField] => [
    id,
    keyed(at + index * COUNTER_WORDS, SIDES, PARTY_SIZE, list(0, PARTY_SIZE, 1, integer(0, 0, max))),
  ]);
  return group(Object.fromEntries(fields));
}

/** `bag` is the ids of the items that the state counts, in their order there. */
export function layoutFor(dex: Gen1Dex, bag: readonly string[], counters: readonly PackCounter[]): Layout {
  const countersAt = BAG + bag.length;
  return new Layout(countersAt + counters.length * COUNTER_WORDS, {
    phase: derived(Field.Phase),
    kind: named(Field.Kind, KIND_NAMES),
    progress: flagSet(Field.Progress, {
      secondMove: Progress.SecondMove,
      p2Moves: Progress.P2Moves,
      p1Busy: Progress.P1Busy,
      p2Busy: Progress.P2Busy,
      computerTold: Progress.ComputerTold,
    }),
    lastDamage: integer(Field.LastDamage, 0, MOST_DAMAGE),
    sides: keyed(Battler.P1, SIDES, Span.Side, sideFields(dex)),
    solo: soloFields(dex, bag),
    counters: counterFields(countersAt, counters),
    unseen: unseenFields(UNSEEN, FOUR_STATS),
  });
}
