// From a chosen move to its effect: which move it turns out to be, the checks, and moves that call others.
import { anyones, has, isDoubles, isStanding, moveIn } from '../battler.js';
import { Move } from '../data/ids.generated.js';
import { Ailment, Brief, Mark, MoveFlag, Need, TurnFlag, Volatile } from '../flags.js';
import type { Emerald } from '../machine.js';
import { Flow, stillApplies } from '../rules/steps.js';
import { Field, Kind, Mon, Phase, Spot, Stride, Turn, Use } from '../state.js';
import { endVolatile } from '../volatiles.js';
import { currentMove, isMarked, mark, unmark } from './current.js';
import { endMove } from './end.js';
import { ordinaryHit } from './hit.js';
import { endMoveHere } from './stop.js';
import { nextOther, pickTarget, settleTarget } from './targets.js';

/** The move that comes of the user's choice. Whatever it did not pick itself is aimed afresh. */
function resolveChoice(b: Emerald, user: number): number {
  const s = b.s;
  let move = moveIn(b, user, s[Use.Slot]);
  if (s[Turn.Flags + user] & TurnFlag.Struggling) {
    s[Turn.Flags + user] ^= TurnFlag.Struggling;
    mark(b, Mark.Free);
    move = Move.Struggle;
  } else if (has(b, user, Volatile.Locked | Volatile.Recharge)) {
    return s[Mon.LockedMove + user];
  } else if (has(b, user, Volatile.Encore)) {
    s[Use.Slot] = s[Mon.EncoredSlot + user];
    move = moveIn(b, user, s[Use.Slot]);
    if (move !== s[Mon.EncoredMove + user]) endVolatile(b, user, Volatile.Encore);
  } else if (move === s[Turn.Move + user]) return move;
  pickTarget(b, user, b.rules.moves[move]);
  return move;
}

export function standingPositions(b: Emerald): number {
  let standing = 0;
  for (let p = 0; p < b.s[Field.Positions]; p++) if (isStanding(b, p)) standing |= 1 << p;
  return standing;
}

/** `HandleAction_UseMove`. Settles which move is used and on whom, and carries it out. */
export function beginMove(b: Emerald, user: number): void {
  const s = b.s;
  s[Use.Slot] = s[Spot.MoveSlot + user];
  s[Use.Move] = s[Use.Chosen] = resolveChoice(b, user);
  s[Use.Target] = settleTarget(b, user, currentMove(b));
  if (isDoubles(b)) s[Use.Standing] = standingPositions(b);
  runMove(b);
}

/** The user's volatiles, with a foe's Imprison in place of its own. */
function hindrances(s: Int32Array, user: number): number {
  const foes = s[Mon.Volatiles + (user ^ 1)] | s[Mon.Volatiles + (user ^ 3)];
  return (s[Mon.Volatiles + user] & ~Volatile.Imprison) | (foes & Volatile.Imprison);
}

function passesChecks(b: Emerald, user: number): boolean {
  const s = b.s;
  const list = b.rules.beforeMove;
  s[Use.Marks] |= Mark.Checked;
  let due = list.due(Need.Always | (s[Mon.Status + user] & Ailment.Any), hindrances(s, user));
  for (; due !== 0; due &= due - 1) {
    const check = list.first(due);
    const applies = stillApplies(check, Need.Always | (s[Mon.Status + user] & Ailment.Any), hindrances(s, user));
    if (applies && check.run(b, user) === Flow.Stop) return false;
  }
  return true;
}

function interceptionNeeds(s: Int32Array): number {
  const target = s[Use.Target];
  const guards = anyones(s, Turn.Flags) & (TurnFlag.Protected | TurnFlag.MagicCoat | TurnFlag.Snatch);
  let needs = Need.Always | s[Mon.Traits + target];
  if ((guards | (s[Turn.Brief + target] & Brief.Redirected)) !== 0) needs |= Need.Guard;
  if (s[Mon.Pp + s[Use.Slot] * Stride.Mon + s[Use.User]] === 0) needs |= Need.NoPp;
  return s[Field.Kind] === Kind.Link ? needs : needs | Need.SinglePlayer;
}

function passesInterceptions(b: Emerald): boolean {
  const s = b.s;
  const list = b.rules.interceptions;
  for (let due = list.due(interceptionNeeds(s), 0); due !== 0; due &= due - 1) {
    const flow = list.first(due).run(b, s[Use.User]);
    if (flow === Flow.Stop) return false;
    if (flow !== Flow.Restart) continue;
    s[Use.Marks] |= Mark.Obeys;
    return passesInterceptions(b);
  }
  s[Use.Marks] = (s[Use.Marks] & ~Mark.Borrowed) | Mark.Obeys;
  return true;
}

/** `Cmd_attackcanceler`. The checks run once for a move, and the interceptions for each target. */
function mayProceed(b: Emerald, user: number): boolean {
  const marks = b.s[Use.Marks];
  if (b.s[Mon.Hp + user] === 0 && (marks & Mark.Silent) === 0) {
    endMoveHere(b);
    return false;
  }
  return ((marks & Mark.Checked) !== 0 || passesChecks(b, user)) && passesInterceptions(b);
}

/** `Phase.Move`. The move ends here too, unless its effect has set another phase. */
export function runMove(b: Emerald): void {
  const s = b.s;
  const move = currentMove(b);
  const user = s[Use.User];
  s[Field.Phase] = Phase.MoveEnd;
  b.damage = 0;
  b.critical = false;
  if (move.flags & MoveFlag.GoesRound && !isMarked(b, Mark.Silent) && nextOther(b, user, 0) >= 0)
    s[Use.Target] = nextOther(b, user, 0);
  if (move.added !== null) s[Use.AddedBy] = move.number;
  if (move.prepare !== null) move.prepare(b, user, s[Use.Target]);
  if (mayProceed(b, user)) move.use(b, s[Use.User], s[Use.Target]);
  if (s[Field.Phase] === Phase.MoveEnd) endMove(b);
}

/** `Phase.Again`. A further hit, or a sweeping move's next target, with no checks. */
export function runAgain(b: Emerald): void {
  const s = b.s;
  s[Field.Phase] = Phase.MoveEnd;
  b.damage = 0;
  b.critical = false;
  currentMove(b).again?.(b, s[Use.User], s[Use.Target]);
  if (s[Field.Phase] === Phase.MoveEnd) endMove(b);
}

/** Has another move carried out in this one's place. It is announced, and it pays from this one's slot. */
export function callMove(b: Emerald, user: number, move: number): void {
  unmark(b, Mark.Announced);
  b.s[Use.Move] = move;
  b.s[Use.Target] = pickTarget(b, user, currentMove(b));
  b.s[Field.Phase] = Phase.Move;
}

/** A disobedient Pokémon uses the move in another slot, with the power, type and added effect readied for the first. */
export function useInstead(b: Emerald, slot: number): void {
  const s = b.s;
  if (currentMove(b).use !== ordinaryHit) s[Use.AddedBy] = 0;
  s[Use.Slot] = slot;
  s[Use.Chosen] = moveIn(b, s[Use.User], slot);
  mark(b, Mark.Obeys);
  callMove(b, s[Use.User], s[Use.Chosen]);
}
