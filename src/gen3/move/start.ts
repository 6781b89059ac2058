// From a chosen move to its effect: which move it turns out to be, and moves that call others.
import { Move } from '../data/ids.generated.js';
import { has, isDoubles, isStanding, moveIn } from '../state/battler.js';
import { Mark, MoveFlag, TurnFlag, Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Phase, Spot, Turn, Use } from '../state/offsets.js';
import { endVolatile } from '../state/volatiles.js';
import { mayProceed } from './checks.js';
import { currentMove, isMarked, mark, unmark } from './current.js';
import { endMove } from './end.js';
import { ordinaryHit } from './hit.js';
import { nextOther, pickTarget, settleTarget } from './targets.js';

/** The move that comes of the user's choice. Whatever it did not pick itself is aimed afresh. */
function resolveChoice(b: Gen3Machine, user: number): number {
  const s = b.s;
  let move = moveIn(b, user, s[Use.Slot]);
  if (s[Turn.Flags + user] & TurnFlag.Struggling) {
    s[Turn.Flags + user] ^= TurnFlag.Struggling;
    mark(b, Mark.Free);
    move = Move.Struggle;
  } else if (has(b, user, Volatile.Locked | Volatile.Recharge)) {
    return s[Active.LockedMove + user];
  } else if (has(b, user, Volatile.Encore)) {
    s[Use.Slot] = s[Active.EncoredSlot + user];
    move = moveIn(b, user, s[Use.Slot]);
    if (move !== s[Active.EncoredMove + user]) endVolatile(b, user, Volatile.Encore);
  } else if (move === s[Turn.Move + user]) return move;
  pickTarget(b, user, b.rules.moves[move]);
  return move;
}

export function standingPositions(b: Gen3Machine): number {
  let standing = 0;
  for (let p = 0; p < b.s[Field.Positions]; p++) if (isStanding(b, p)) standing |= 1 << p;
  return standing;
}

/** `HandleAction_UseMove`. Settles which move is used and on whom, and carries it out. */
export function beginMove(b: Gen3Machine, user: number): void {
  const s = b.s;
  s[Use.Slot] = s[Spot.MoveSlot + user];
  s[Use.Move] = s[Use.Chosen] = resolveChoice(b, user);
  s[Use.Target] = settleTarget(b, user, currentMove(b));
  if (isDoubles(b)) s[Use.Standing] = standingPositions(b);
  runMove(b);
}

/** `Phase.Move`. The move ends here too, unless its effect has set another phase. */
export function runMove(b: Gen3Machine): void {
  const s = b.s;
  const move = currentMove(b);
  const user = s[Use.User];
  s[Field.Phase] = Phase.MoveEnd;
  b.hitItemsArmed = false;
  if (move.flags & MoveFlag.GoesRound && !isMarked(b, Mark.Silent) && nextOther(b, user, 0) >= 0)
    s[Use.Target] = nextOther(b, user, 0);
  if (move.added !== null) s[Use.AddedBy] = move.number;
  if (move.prepare !== null) move.prepare(b, user, s[Use.Target]);
  if (mayProceed(b, user)) {
    // V8 calls a function that is named at a fraction of the cost.
    if (move.use === ordinaryHit) ordinaryHit(b, s[Use.User], s[Use.Target]);
    else move.use(b, s[Use.User], s[Use.Target]);
  }
  if (s[Field.Phase] === Phase.MoveEnd) endMove(b);
}

/** `Phase.Again`. A further hit, or a sweeping move's next target, with no checks. */
export function runAgain(b: Gen3Machine): void {
  const s = b.s;
  s[Field.Phase] = Phase.MoveEnd;
  b.hitItemsArmed = false;
  currentMove(b).again?.(b, s[Use.User], s[Use.Target]);
  if (s[Field.Phase] === Phase.MoveEnd) endMove(b);
}

/** Has another move carried out in this one's place. It is announced, and it pays from this one's slot. */
export function callMove(b: Gen3Machine, user: number, move: number): void {
  unmark(b, Mark.Announced);
  b.s[Use.Move] = move;
  b.s[Use.Target] = pickTarget(b, user, currentMove(b));
  b.s[Field.Phase] = Phase.Move;
}

/** A disobedient Pokémon uses the move in another slot, with the power, type and added effect readied for the first. */
export function useInstead(b: Gen3Machine, slot: number): void {
  const s = b.s;
  const { use, flags } = currentMove(b);
  if (use !== ordinaryHit || flags & MoveFlag.AddsLate) s[Use.AddedBy] = 0;
  s[Use.Slot] = slot;
  s[Use.Chosen] = moveIn(b, s[Use.User], slot);
  mark(b, Mark.Obeys);
  callMove(b, s[Use.User], s[Use.Chosen]);
}
