// Whether a move reaches its target.
import { modBelow } from '../../core/chance.js';
import { hasImmunity, isLiftedAbove, isWonderGuarded, judge, rowsFor, withoutImmunity } from '../damage/chart.js';
import { accuracyOf, isSure } from '../damage/odds.js';
import { Move } from '../data/ids.generated.js';
import { abilityOf, has, hasStance, hasTrait, isDoubles } from '../state/battler.js';
import { Mark, Miss, MoveFlag, Need, Result, Stance, Target, TurnFlag, Volatile } from '../state/flags.js';
import { reveal } from '../state/holdings.js';
import { hadNoEffect } from '../state/hp.js';
import { hasAllowance } from '../state/lesson.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Turn, Use } from '../state/offsets.js';
import { isPlayedByGame } from '../state/owners.js';
import { areFoes } from '../state/positions.js';
import type { MoveRow } from '../state/rows.js';
import { PlayerFlag } from '../state/solo-offsets.js';
import { sourceOf } from '../state/volatiles.js';
import { addResult, currentMove, mark, moveType } from './current.js';
import { commit, fail, showResult } from './messages.js';

export const enum Aim {
  Hit,
  Miss,
  /** An ability absorbed the move, and has reported that itself. */
  Absorbed,
}

export function isLockedOn(b: Gen3Machine, user: number, target: number): boolean {
  return has(b, target, Volatile.LockOn) && sourceOf(b, target, Volatile.LockOn) === user;
}

/** If the target's Protect stops the move, records that as a miss. */
export function meetsProtect(b: Gen3Machine, target: number): boolean {
  if ((b.s[Turn.Flags + target] & TurnFlag.Protected) === 0 || (currentMove(b).flags & MoveFlag.Protect) === 0)
    return false;
  addResult(b, Result.Missed);
  b.s[Use.Miss] = Miss.Protected;
  return true;
}

export function armDestinyBond(b: Gen3Machine, user: number, target: number): void {
  if (has(b, target, Volatile.DestinyBond) && areFoes(user, target)) mark(b, Mark.DestinyBond);
}

export function missByAbility(b: Gen3Machine, target: number, miss: Miss): void {
  addResult(b, Result.Missed);
  b.s[Use.Miss] = miss;
  reveal(b, target);
}

export function meetImmunity(b: Gen3Machine, user: number): void {
  addResult(b, Result.Immune);
  b.s[Turn.Flags + user] |= TurnFlag.Interrupted;
}

/** `Cmd_typecalc2`: the chart's immunities and Wonder Guard, with no word on effectiveness. */
export function testImmunity(b: Gen3Machine, user: number, target: number, type: number): void {
  const rows = rowsFor(b, type, target);
  const isLifted = isLiftedAbove(b, target, type);
  if (isLifted) missByAbility(b, target, Miss.Levitate);
  if (isLifted || hasImmunity(rows)) meetImmunity(b, user);
  if (isWonderGuarded(b, target, currentMove(b), judge(0, withoutImmunity(rows), true))) {
    missByAbility(b, target, Miss.WonderGuard);
  }
}

/** `CheckWonderGuardAndLevitate`: a move that would have had no effect reports that in place of the miss. */
function explainMiss(b: Gen3Machine, user: number, target: number): void {
  const move = currentMove(b);
  const isSpread = move.target === Target.Both || move.target === Target.FoesAndAlly;
  b.s[Use.Miss] = isSpread && isDoubles(b) ? Miss.Avoided : Miss.Plain;
  if (move.power === 0 || move.number === Move.Struggle) return;
  const type = moveType(b, move);
  if (isLiftedAbove(b, target, type)) missByAbility(b, target, Miss.Levitate);
  else testImmunity(b, user, target, type);
}

/** Protect, Lock-On, a target out of reach, and the draw. A miss goes into the result. */
export function testAccuracy(b: Gen3Machine, user: number, target: number, move: MoveRow): void {
  if (hasAllowance(b, PlayerFlag.NoMisses) && !isPlayedByGame(b, user)) return;
  if (meetsProtect(b, target) || isLockedOn(b, user, target)) return;
  if (b.s[Active.Stances + target] & Stance.OutOfReach & ~move.reaches) return addResult(b, Result.Missed);
  if (isSure(b, move) || modBelow(b, 'hit', 100, accuracyOf(b, user, target, move, moveType(b, move)))) return;
  addResult(b, Result.Missed);
  explainMiss(b, user, target);
}

/** `Cmd_accuracycheck`. Whatever already made the move useless counts as a miss, though the draw is still taken. */
export function aim(b: Gen3Machine, user: number, target: number): Aim {
  const move = currentMove(b);
  testAccuracy(b, user, target, move);
  if (hadNoEffect(b)) return Aim.Miss;
  armDestinyBond(b, user, target);
  if (!hasTrait(b, target, Need.AltersHit)) return Aim.Hit;
  const { absorbs } = abilityOf(b, target);
  if (absorbs === null || !absorbs(b, target, move)) return Aim.Hit;
  reveal(b, target);
  return Aim.Absorbed;
}

/** The ordinary start of a move: accuracy, then the announcement and PP, which a miss costs too. */
export function connects(b: Gen3Machine, user: number, target: number): boolean {
  const outcome = aim(b, user, target);
  if (outcome === Aim.Absorbed) return false;
  commit(b);
  if (outcome === Aim.Miss) showResult(b);
  return outcome === Aim.Hit;
}

/** Accuracy for a move that has been announced and paid for. */
export function hits(b: Gen3Machine, user: number, target: number): boolean {
  const outcome = aim(b, user, target);
  if (outcome === Aim.Miss) showResult(b);
  return outcome === Aim.Hit;
}

/** For a move that takes no accuracy draw, but fails on a target that is out of reach or protected. */
export function reachesUnaided(b: Gen3Machine, target: number): boolean {
  if (!hasStance(b, target, Stance.OutOfReach) && !meetsProtect(b, target)) return true;
  fail(b);
  return false;
}

/** The same, where Lock-On overcomes both. */
export function reaches(b: Gen3Machine, user: number, target: number): boolean {
  return isLockedOn(b, user, target) || reachesUnaided(b, target);
}

/** Fails the move if the target is behind a Substitute. */
export function failsOnSubstitute(b: Gen3Machine, target: number): boolean {
  if (!has(b, target, Volatile.Substitute)) return false;
  fail(b);
  return true;
}
