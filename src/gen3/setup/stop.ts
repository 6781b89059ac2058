// Bringing a guess at a battle to the stop at which the real one stands.
import { countBits, lowestBit } from '../../core/bits.js';
import { Action } from '../../core/choice.js';
import { Head, Stop } from '../../core/machine.js';
import { ALL_SLOTS } from '../../core/menu.js';
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { unusableMoves } from '../move/limits.js';
import { has, isEndOfTurn, isStanding, memberAt, slotOfMove } from '../state/battler.js';
import { Brief, TurnFlag, Volatile } from '../state/flags.js';
import { stripPowers } from '../state/holdings.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Faint, Field, Party, Spot, Turn, Use } from '../state/offsets.js';
import { sideOf } from '../state/positions.js';
import { Player, Reward } from '../state/solo-offsets.js';
import { isLockedIn } from '../state/stops.js';
import { chooseFight, chooseMove } from '../turn/choices.js';
import { availableSlots } from '../turn/replacing.js';

type Roll = (count: number) => number;

/** What the player has done and been told, at any stop. */
const PLAYER_WORDS = [Player.Flags, Player.RunTries, Player.Faced, Player.Faced + 1];
/** How far the turn has got, which both players have watched. */
// prettier-ignore
const PROGRESS_WORDS = [
  Head.Stop, Head.Asked, Head.Outcome, Field.Phase, Field.Fainted, Field.Absent, Field.ActionNumber, Field.EndStage,
  Field.EndCursor, Use.User, Use.Target, Use.Move, Use.Chosen, Use.Marks, Use.HitsLeft, Use.Standing, Faint.Stage,
  Faint.Cursor, Faint.Position, Faint.AfterExperience, Faint.TriedFleeing, Reward.Slot, Reward.Left, Reward.Lesson,
];
const CHOICE_WORDS = [
  Turn.Action,
  Turn.ItemChoice,
  Turn.Move,
  Turn.Incoming,
  Turn.Flags,
  Spot.MoveSlot,
  Spot.MoveTarget,
];
const SEEN_FLAGS = ~(TurnFlag.Struggling | TurnFlag.SpentPp);

function anyBit(mask: number, roll: Roll): number {
  let left = mask;
  for (let skipped = roll(countBits(mask)); skipped > 0; skipped--) left &= left - 1;
  return lowestBit(left);
}

/** The order in which they have acted was seen. The rest goes by the guessed Speeds. */
function guessOrder(b: Gen3Machine, real: Gen3Machine): void {
  const { s } = b;
  const seen = isEndOfTurn(b) ? [] : [...real.s.subarray(Turn.Order, Turn.Order + s[Field.ActionNumber] + 1)];
  const rest = Array.from({ length: s[Field.Positions] }, (_, p) => p).filter((p) => !seen.includes(p));
  s.set([...seen, ...rest.sort((p, q) => s[Active.Speed + q] - s[Active.Speed + p])], Turn.Order);
}

function guessMove(b: Gen3Machine, p: number, roll: Roll): void {
  const usable = ALL_SLOTS ^ unusableMoves(b, p);
  if (isLockedIn(b, p)) b.s[Turn.Action + p] = Action.Move;
  else if (usable === 0 || has(b, p, Volatile.Encore)) chooseFight(b, p);
  else chooseMove(b, p, anyBit(usable, roll), -1);
}

/** At the Shift prompt the trainer has named its species. */
function guessIncoming(b: Gen3Machine, real: Gen3Machine, p: number, roll: Roll): void {
  const first = sideOf(p) * PARTY_SIZE + Party.Species;
  const species = real.s[Head.Stop] === Stop.Shift ? real.s[first + real.s[Turn.Incoming + p] - 1] : 0;
  const bench = availableSlots(b, p);
  const named = b.s
    .subarray(first, first + PARTY_SIZE)
    .findIndex((one, slot) => one === species && ((bench >> slot) & 1) === 1);
  if (bench !== 0) b.s[Turn.Incoming + p] = 1 + (named < 0 ? anyBit(bench, roll) : named);
}

function guessChoice(b: Gen3Machine, real: Gen3Machine, p: number, roll: Roll): void {
  const flags = (b.s[Turn.Flags + p] = real.s[Turn.Flags + p] & SEEN_FLAGS);
  const isDue = isStanding(b, p) && !isEndOfTurn(b) && (flags & TurnFlag.Cancelled) === 0;
  if (isDue) guessMove(b, p, roll);
  // Only one that has fainted, or is in the act of leaving, is known to have a successor.
  else if (real.s[Turn.Incoming + p] !== 0 && !isStanding(b, p)) guessIncoming(b, real, p, roll);
}

export function copyStop(b: Gen3Machine, real: Gen3Machine, side: number, roll: Roll): void {
  const { s } = b;
  for (const at of PLAYER_WORDS) s[at] = real.s[at];
  if (real.s[Head.Stop] === Stop.Turn) return;
  for (const at of PROGRESS_WORDS) s[at] = real.s[at];
  const positions = Array.from({ length: s[Field.Positions] }, (_, p) => p);
  for (const p of positions.filter((each) => !isStanding(real, each))) {
    s[Active.Hp + p] = 0;
    if (real.s[Party.Hp + memberAt(real, p)] === 0) s[Party.Hp + memberAt(b, p)] = 0;
    if (real.s[Active.Ability + p] === 0) stripPowers(b, p);
    if (sideOf(p) === 1 && real.s[Faint.Rewarded] & (1 << real.s[Active.Slot + p]))
      s[Faint.Rewarded] |= 1 << s[Active.Slot + p];
  }
  s[Use.Slot] = Math.max(0, slotOfMove(b, s[Use.User], s[Use.Chosen]));
  guessOrder(b, real);
  for (const p of positions) {
    s[Turn.Brief + p] = real.s[Turn.Brief + p] & Brief.HasReplacement;
    if (sideOf(p) !== side) guessChoice(b, real, p, roll);
    else for (const at of CHOICE_WORDS) s[at + p] = real.s[at + p];
  }
}
