// What follows a move: the list of move-end steps, the move's history, and its next target.
import { Move } from '../data/ids.generated.js';
import { hasStance, isStanding, unionOf } from '../state/battler.js';
import { Mark, MoveFlag, Need, Result, Stance, Status, Target, TurnFlag } from '../state/flags.js';
import { hadNoEffect } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Phase, Stride, Turn, Use } from '../state/offsets.js';
import { allyOf } from '../state/positions.js';
import type { MoveRow } from '../state/rows.js';
import { Occasion } from '../state/steps.js';
import { comeIntoReach } from '../state/volatiles.js';
import { currentMove, isMarked, mark, moveType, pastMove, resetHit, unmark } from './current.js';
import { nextOther } from './targets.js';

/** An item that is changing hands may turn out to have any trait. */
function conditions(b: Gen3Machine): number {
  const s = b.s;
  const user = s[Use.User];
  let needs = Need.Always | (s[Field.Traits] & ~(Need.ChoiceItem | Need.AfterHit | Need.OnHit));
  needs |= s[Active.Traits + user] & (Need.ChoiceItem | Need.AfterHit);
  needs |= s[Active.Traits + s[Use.Target]] & Need.OnHit;
  needs |= unionOf(b, Active.Status) & Status.Any;
  return s[Turn.NewItem + user] === 0 ? needs : needs | Need.NewItem | Need.CuringItem | Need.AfterHit;
}

function runDueSteps(b: Gen3Machine, steps: number, occasion: Occasion): void {
  for (let due = steps; due !== 0; due &= due - 1) {
    const step = b.rules.moveEnd.first(due);
    if (step.occasions & occasion) step.run(b, b.s[Use.User]);
  }
}

/** Runs the move-end steps that belong to this occasion. Each tests its own conditions in full. */
export function runMoveEnd(b: Gen3Machine, occasion: Occasion): void {
  const list = b.rules.moveEnd;
  const needs = conditions(b);
  const volatiles = unionOf(b, Active.Volatiles);
  if (list.hasDue(needs, volatiles)) runDueSteps(b, list.due(needs, volatiles), occasion);
}

function swapBack(b: Gen3Machine): void {
  unmark(b, Mark.Swapped);
  const user = b.s[Use.User];
  b.s[Use.User] = b.s[Use.Target];
  b.s[Use.Target] = user;
}

/** Writes the move into its user's and its target's history. */
export function recordMove(b: Gen3Machine): void {
  const s = b.s;
  const marks = s[Use.Marks];
  if (marks & Mark.Swapped) swapBack(b);
  const user = s[Use.User];
  const target = s[Use.Target];
  const chosen = s[Use.Chosen];
  if (marks & Mark.Announced) s[Active.LastAnnounced + user] = chosen;
  const row = pastMove(b, chosen);
  if (s[Field.Absent] & (1 << user) || row.flags & MoveFlag.PassesBaton) return;

  const obeyed = (marks & Mark.Obeys) !== 0;
  const targetFainted = (s[Field.Fainted] & (1 << target)) !== 0;
  s[Active.LastMove + user] = obeyed ? chosen : Move.Unavailable;
  s[Active.LastResulting + user] = obeyed ? s[Use.Move] : Move.Unavailable;
  if (!targetFainted) s[Active.LastHitBy + target] = user + 1;
  if (!obeyed || s[Use.Result] & Result.NoEffect || chosen === Move.Unavailable) {
    s[Active.LastLanded + target] = Move.Unavailable;
    s[Active.LastLandedType + target] = 0;
    return;
  }
  s[Active.LastLanded + target] = s[Use.Move];
  s[Active.LastLandedType + target] = moveType(b, currentMove(b));
  if (row.flags & MoveFlag.MirrorMove && user !== target && !targetFainted) {
    s[Active.LastTaken + target] = s[Active.TakenFrom + user * Stride.Active + target] = chosen;
  }
}

/** The end of a move, or of one of its hits, short of going on to another target. */
export function endHit(b: Gen3Machine, occasion = Occasion.Move): void {
  const user = b.s[Use.User];
  if (hasStance(b, user, Stance.OutOfReach) && (hadNoEffect(b) || b.s[Turn.Flags + user] & TurnFlag.Interrupted)) {
    comeIntoReach(b, user);
  }
  runMoveEnd(b, occasion);
  recordMove(b);
}

function nextTarget(b: Gen3Machine, move: MoveRow, user: number, target: number): number {
  if (isMarked(b, Mark.Unable) || b.s[Turn.Flags + user] & TurnFlag.Charging) return -1;
  if (move.target === Target.Both)
    return !isMarked(b, Mark.Silent) && isStanding(b, allyOf(target)) ? allyOf(target) : -1;
  if (target === user || !isMarked(b, Mark.Obeys)) return -1;
  const other = nextOther(b, user, target + 1);
  return other < 0 && move.target === Target.All && isStanding(b, user) ? user : other;
}

/** Ends the move, and with it the action unless another target is due. */
export function endMove(b: Gen3Machine, occasion = Occasion.Move): void {
  const s = b.s;
  endHit(b, occasion);
  s[Field.Phase] = Phase.Faints;
  const move = currentMove(b);
  if (move.target !== Target.Both && (move.flags & MoveFlag.GoesRound) === 0) return;
  const next = nextTarget(b, move, s[Use.User], s[Use.Target]);
  if (next < 0) return;
  s[Use.Target] = next;
  mark(b, Mark.Silent);
  resetHit(b);
  s[Field.Phase] = Phase.Move;
}
