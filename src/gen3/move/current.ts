// The move in progress.
import { Mark, Miss, MoveFlag, type Result } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Field, Phase, Use } from '../state/offsets.js';
import type { MoveRow } from '../state/rows.js';

export function currentMove(b: Gen3Machine): MoveRow {
  return b.rules.moves[b.s[Use.Move]];
}

/** The row of a move from a history, where `Move.Unavailable` reads as no move. */
export function pastMove(b: Gen3Machine, move: number): MoveRow {
  return b.rules.moves[move < 0 ? 0 : move];
}

export function isMarked(b: Gen3Machine, marks: Mark): boolean {
  return (b.s[Use.Marks] & marks) !== 0;
}

export function mark(b: Gen3Machine, marks: Mark): void {
  b.s[Use.Marks] |= marks;
}

export function unmark(b: Gen3Machine, marks: Mark): void {
  b.s[Use.Marks] &= ~marks;
}

export function addResult(b: Gen3Machine, result: Result): void {
  b.s[Use.Result] |= result;
}

export function moveType(b: Gen3Machine, move: MoveRow): number {
  return isMarked(b, Mark.Retyped) ? b.s[Use.Type] : move.type;
}

export function retype(b: Gen3Machine, type: number): void {
  b.s[Use.Type] = type;
  mark(b, Mark.Retyped);
}

/**
 * King's Rock and Shell Bell act only after a move that worked out an HP change other than 0. A heal counts as well as
 * damage, which makes King's Rock draw in the first action after Future Sight, whose target still counts as hurt.
 */
export function armHitItems(b: Gen3Machine, hpChange: number): void {
  b.hitItemsArmed = hpChange !== 0;
}

/** `MoveValuesCleanUp`: readies the move for another hit or target. */
export function resetHit(b: Gen3Machine): void {
  const s = b.s;
  s[Use.Result] = s[Use.AddedBy] = 0;
  s[Use.Miss] = Miss.Plain;
  s[Use.Marks] &= ~(Mark.Doubled | Mark.DestinyBond | Mark.Sync | Mark.Echo);
}

/** Ends the action without the move's end, or any more of it. */
export function skipMoveEnd(b: Gen3Machine): void {
  b.s[Field.Phase] = Phase.Faints;
}

/** Has the move's `again` run in a phase of its own. */
export function goAgain(b: Gen3Machine): void {
  b.s[Field.Phase] = Phase.Again;
}

/** Zeroes the move in progress, except the `Borrowed` mark and a chosen Baton Pass, which the cartridge leaves set. */
export function clearUse(b: Gen3Machine): void {
  const s = b.s;
  s[Use.User] = s[Use.Target] = s[Use.Result] = 0;
  // Every move leaves some mark.
  if (s[Use.Marks] === 0) return;
  s[Use.Marks] &= Mark.Borrowed;
  if ((pastMove(b, s[Use.Chosen]).flags & MoveFlag.PassesBaton) === 0) s[Use.Chosen] = 0;
  s[Use.Move] = s[Use.Slot] = s[Use.Miss] = s[Use.Power] = s[Use.Type] = 0;
  s[Use.AddedBy] = s[Use.Hits] = s[Use.HitsLeft] = s[Use.Standing] = 0;
}
