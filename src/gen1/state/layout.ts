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
  type Field,
} from '../../core/fields.js';
import { Layout } from '../../core/layout.js';
import { MOVE_SLOTS, PARTY_SIZE, SIDES } from '../../core/vocabulary.js';
import { RED_STAGE_NAMES, RED_STAT_NAMES } from '../data/types.js';
import type { RedDex } from '../rules/dex.js';
import type { PackCounter } from '../rules/hooks.js';
import { BADGES, KIND_NAMES, VOLATILES } from './names.js';
import { PpByte } from './pp.js';
import { Limit, stageIn } from './stats.js';
import { At, BAG, Mon, NoMove, Own, Progress, Side, Solo, type Stat } from './words.js';

export const MOST_OF_AN_ITEM = 9999;
export const MOST_MONEY = 999_999;
const MOST_EXP = 0xffffff;
export const COUNTER_WORDS = 2 * PARTY_SIZE;
const MOST_DAMAGE = 0xffff;

const FOUR_STATS = RED_STAT_NAMES.slice(1);
const LOADED = [null, 'counterable', 'selfhit'];
/** By the four bits above the sleep counter. */
const STATUSES = [null, 'psn', 'brn', null, 'frz', null, null, null, 'par'];

function ppFields(at: number): Field {
  const slots = Array.from({ length: MOVE_SLOTS }, (_, slot): [string, Field] => [
    `move${slot + 1}`,
    group({
      left: integer(bits(at, 8 * slot, PpByte.UpsShift), 0, PpByte.Left),
      ups: integer(bits(at, 8 * slot + PpByte.UpsShift, 2), 0, 3),
    }),
  ]);
  return group(Object.fromEntries(slots));
}

function dvFields(at: number): Field {
  return group(Object.fromEntries(FOUR_STATS.map((name, stat) => [name, integer(bits(at, 4 * stat, 4), 0, 15)])));
}

function stageField(stat: Stat): Field {
  return coded(
    bits(Own.Stages, 4 * stat, 4),
    (nibble) => stageIn(nibble, 0),
    (value, where) => fileCheck.integer(value, where, -Limit.Stage, Limit.Stage),
  );
}

function partyMask(at: number): Field {
  return namedBits(
    at,
    Array.from({ length: PARTY_SIZE }, (_, slot) => `slot${slot + 1}`),
  );
}

function idsOf(table: { readonly ids: readonly string[] }): (string | null)[] {
  return table.ids.map((id) => id || null);
}

function memberFields(dex: RedDex): Field {
  return group({
    species: named(Mon.Species, idsOf(dex.species)),
    level: integer(Mon.Level, 1, Limit.Level),
    hp: integer(Mon.Hp, 0, Limit.Stat),
    sleepTurns: integer(bits(Mon.Status, 0, 3), 0, 7),
    status: named(bits(Mon.Status, 3, 4), STATUSES),
    stats: keyed(Mon.MaxHp, RED_STAT_NAMES, 1, integer(0, 1, Limit.Stat)),
    moves: list(Mon.Moves, MOVE_SLOTS, 1, named(0, idsOf(dex.moves))),
    pp: ppFields(Mon.Pp),
    dvs: dvFields(Mon.Dvs),
    traded: flag(Mon.Traded),
    exp: integer(Mon.Exp, 0, MOST_EXP),
    statExp: keyed(Mon.StatExp, RED_STAT_NAMES, 1, integer(0, 0, Limit.StatExp)),
  });
}

function activeFields(dex: RedDex): Field {
  const moves = idsOf(dex.moves);
  return group({
    index: integer(Own.Slot, 0, PARTY_SIZE - 1),
    species: named(Own.Species, idsOf(dex.species)),
    types: list(Own.Type1, 2, 1, named(0, idsOf(dex.types))),
    stats: keyed(Own.Stats, FOUR_STATS, 1, integer(0, 0, 4 * Limit.Stat)),
    moves: list(Own.Moves, MOVE_SLOTS, 1, named(0, moves)),
    pp: ppFields(Own.Pp),
    effects: flagSet(Own.Flags, Object.fromEntries(VOLATILES.map(({ id, flag }) => [id, flag]))),
    stages: group(Object.fromEntries(RED_STAGE_NAMES.map((name, stat) => [name, stageField(stat)]))),
    confusionTurns: integer(Own.ConfusionTurns, 0, 5),
    toxicTurns: integer(Own.ToxicTurns, 0, 255),
    substituteHp: integer(Own.SubstituteHp, 0, 255),
    lockedTurns: integer(Own.LockedTurns, 0, 4),
    bideDamage: integer(Own.BideDamage, 0, MOST_DAMAGE),
    wornAccuracy: integer(Own.WornAccuracy, 0, 255),
    disableTurns: integer(Own.DisableTurns, 0, 8),
    disabledSlot: integer(Own.DisabledSlot, 0, MOVE_SLOTS),
    disabledMove: named(Own.DisabledMove, moves),
    copiedStats: keyed(Own.CopiedStats, FOUR_STATS, 1, integer(0, 1, Limit.Stat)),
    copiedDvs: dvFields(Own.CopiedDvs),
  });
}

function sideFields(dex: RedDex): Field {
  return group({
    party: list(Own.Party, PARTY_SIZE, Mon.Size, memberFields(dex)),
    partySize: derived(Own.PartySize),
    able: derived(Own.Able),
    active: activeFields(dex),
    activeOffset: derived(Own.Member),
    choice: derived(Own.Choice),
    selected: named(Own.Selected, idsOf(dex.moves).with(NoMove.Skip, '(skip)')),
    cursor: integer(Own.Cursor, 0, MOVE_SLOTS - 1),
    loaded: named(Own.Loaded, LOADED),
    begun: named(Own.Begun, LOADED),
    lastUsed: named(Own.LastUsed, idsOf(dex.moves)),
  });
}

function soloFields(dex: RedDex, bag: readonly string[]): Field {
  return group({
    flags: flagSet(At.Solo, {
      shiftStyle: Solo.ShiftStyle,
      asksToForget: Solo.AsksToForget,
      lostOne: Solo.LostOne,
      mustReplace: Solo.MustReplace,
      expAllDue: Solo.ExpAllDue,
    }),
    badges: namedBits(At.Badges, BADGES),
    bag: keyed(BAG, bag, 1, integer(0, 0, MOST_OF_AN_ITEM)),
    runAttempts: integer(At.RunAttempts, 0, 255),
    menuSlot: integer(At.MenuSlot, 0, MOVE_SLOTS - 1),
    menuLength: integer(At.MenuLength, 0, MOVE_SLOTS + 1),
    trainer: named(At.Trainer, idsOf(dex.trainers)),
    trainerItemsUsed: integer(At.TrainerItemsUsed, 0, 255),
    trainerMoves: integer(At.TrainerMoves, 0, 255),
    fought: partyMask(At.Fought),
    earning: partyMask(At.Earning),
    unpaid: partyMask(At.Unpaid),
    shares: integer(At.Shares, 0, 2 * PARTY_SIZE * PARTY_SIZE),
    learner: integer(At.Learner, 0, PARTY_SIZE - 1),
    newMove: named(At.NewMove, idsOf(dex.moves)),
    payDay: integer(At.PayDay, 0, MOST_MONEY),
    money: integer(At.Money, 0, MOST_MONEY),
  });
}

function counterFields(at: number, counters: readonly PackCounter[]): Field {
  const fields = counters.map(({ id, max }, index): [string, Field] => [
    id,
    keyed(at + index * COUNTER_WORDS, SIDES, PARTY_SIZE, list(0, PARTY_SIZE, 1, integer(0, 0, max))),
  ]);
  return group(Object.fromEntries(fields));
}

/** `bag` is the ids of the items that the state counts, in their order there. */
export function layoutFor(dex: RedDex, bag: readonly string[], counters: readonly PackCounter[]): Layout {
  const countersAt = BAG + bag.length;
  return new Layout(countersAt + counters.length * COUNTER_WORDS, {
    phase: derived(At.Phase),
    kind: named(At.Kind, KIND_NAMES),
    progress: flagSet(At.Progress, {
      secondMove: Progress.SecondMove,
      p2Moves: Progress.P2Moves,
      p1Busy: Progress.P1Busy,
      p2Busy: Progress.P2Busy,
      computerTold: Progress.ComputerTold,
    }),
    lastDamage: integer(At.LastDamage, 0, MOST_DAMAGE),
    sides: keyed(Side.P1, SIDES, Own.Size, sideFields(dex)),
    solo: soloFields(dex, bag),
    counters: counterFields(countersAt, counters),
  });
}
