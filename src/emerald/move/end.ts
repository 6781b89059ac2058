// What follows a move: the list of move-end steps, the move's history, and its next target.
import { anyones, hasStance, isAbsent, isDoubles, isStanding } from '../battler.js';
import { Move } from '../data/ids.generated.js';
import { Ailment, Mark, MoveFlag, Need, Stance, Target, TurnFlag } from '../flags.js';
import { hadNoEffect } from '../hp.js';
import type { Emerald } from '../machine.js';
import { Occasion } from '../rules/steps.js';
import { Field, Mon, Phase, Turn, Use } from '../state.js';
import { comeIntoReach } from '../volatiles.js';
import { currentMove, isMarked, mark, moveType, pastMove, resetHit, skipMoveEnd, unmark } from './current.js';
import { nextOther } from './targets.js';

function conditions(s: Int32Array): number {
  const newItem = anyones(s, Turn.NewItem) === 0 ? 0 : Need.NewItem;
  return Need.Always | anyones(s, Mon.Traits) | (anyones(s, Mon.Status) & Ailment.Any) | newItem;
}

/** Runs the move-end steps that belong to this occasion. */
export function runMoveEnd(b: Emerald, occasion: Occasion): void {
  const s = b.s;
  const list = b.rules.moveEnd;
  for (let i = 0; (i = list.next(i, conditions(s), anyones(s, Mon.Volatiles))) >= 0; i++) {
    const step = list.steps[i];
    if (step.occasions & occasion) step.run(b, s[Use.User]);
  }
}

function swapUserAndTarget(b: Emerald): void {
  const user = b.s[Use.User];
  b.s[Use.User] = b.s[Use.Target];
  b.s[Use.Target] = user;
}

/** Writes the move into its user's and its target's history. */
export function recordMove(b: Emerald): void {
  const s = b.s;
  if (isMarked(b, Mark.Swapped)) {
    unmark(b, Mark.Swapped);
    swapUserAndTarget(b);
  }
  const user = s[Use.User];
  const target = s[Use.Target];
  const chosen = s[Use.Chosen];
  if (isMarked(b, Mark.Announced)) s[Mon.LastAnnounced + user] = chosen;
  const row = pastMove(b, chosen);
  if (isAbsent(b, user) || row.effect === 'batonpass') return;

  const obeyed = isMarked(b, Mark.Obeys);
  const landed = obeyed && !hadNoEffect(b);
  const targetFainted = (s[Field.Fainted] & (1 << target)) !== 0;
  s[Mon.LastMove + user] = obeyed ? chosen : Move.Unavailable;
  s[Mon.LastResulting + user] = obeyed ? s[Use.Move] : Move.Unavailable;
  if (!targetFainted) s[Mon.LastHitBy + target] = user + 1;
  const isOnRecord = landed && chosen !== Move.Unavailable;
  s[Mon.LastLanded + target] = isOnRecord ? s[Use.Move] : Move.Unavailable;
  s[Mon.LastLandedType + target] = isOnRecord ? moveType(b, currentMove(b)) : 0;
  if (landed && row.flags & MoveFlag.MirrorMove && user !== target && !targetFainted) {
    s[Mon.LastTaken + target] = s[Mon.TakenFrom + user * 4 + target] = chosen;
  }
}

/** The end of a move, or of one of its hits, short of going on to another target. */
export function endHit(b: Emerald, occasion = Occasion.Move): void {
  const user = b.s[Use.User];
  if (hasStance(b, user, Stance.OutOfReach) && (hadNoEffect(b) || b.s[Turn.Flags + user] & TurnFlag.Interrupted)) {
    comeIntoReach(b, user);
  }
  runMoveEnd(b, occasion);
  recordMove(b);
}

/** Has this move many targets, and an effect that takes them one at a time? Only packs have such moves. */
export function goesRound(b: Emerald): boolean {
  const { target, flags } = currentMove(b);
  return (target === Target.All || target === Target.FoesAndAlly) && (flags & MoveFlag.Sweeps) === 0;
}

function nextTarget(b: Emerald, user: number, target: number): number {
  if (currentMove(b).target === Target.Both) {
    return isDoubles(b) && !isMarked(b, Mark.Silent) && isStanding(b, target ^ 2) ? target ^ 2 : -1;
  }
  if (!goesRound(b) || target === user || !isMarked(b, Mark.Obeys)) return -1;
  const other = nextOther(b, user, target + 1);
  return other < 0 && currentMove(b).target === Target.All && isStanding(b, user) ? user : other;
}

/** Ends the move, and with it the action unless another target is due. */
export function endMove(b: Emerald, occasion = Occasion.Move): void {
  const s = b.s;
  endHit(b, occasion);
  const user = s[Use.User];
  const isCutShort = isMarked(b, Mark.Unable) || (s[Turn.Flags + user] & TurnFlag.Charging) !== 0;
  const next = isCutShort ? -1 : nextTarget(b, user, s[Use.Target]);
  if (next < 0) return skipMoveEnd(b);
  s[Use.Target] = next;
  mark(b, Mark.Silent);
  resetHit(b);
  s[Field.Phase] = Phase.Move;
}
