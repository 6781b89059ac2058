// Steps that several effects share.
import { drawBelow, pick } from '../../core/chance.js';
import { statusOf, type Gen1Machine } from '../state/machine.js';
import { statusName } from '../state/names.js';
import { Active, Has, Status, type Battler } from '../state/offsets.js';
import { blocked } from '../state/report.js';
import type { Move } from '../state/rows.js';
import { end } from '../state/volatiles.js';

export function addedEffectOccurs(b: Gen1Machine, move: Move): boolean {
  return drawBelow(b, 'secondary', move.chance);
}

/** Whether the target already has a status, which is then reported as the reason for failing. */
export function refusedForStatus(b: Gen1Machine, target: Battler): boolean {
  const status = statusOf(b, target);
  if (status === Status.None) return false;
  if (b.events !== null) blocked(b, target, `status:${statusName(status)}`);
  return true;
}

export function knowsMoveIn(b: Gen1Machine, slot: number, side: Battler): boolean {
  return b.s[side + Active.Moves + slot] !== 0;
}

/** 2 or 3 three times in eight each, and 4 or 5 once each. */
export function drawTwoToFive(b: Gen1Machine, tag: string): number {
  const first = pick(b, tag, 4);
  return 2 + (first < 2 ? first : pick(b, tag, 4));
}

/** Ends a move of several turns. Fly and Dig's invulnerability stays, until another charged move is released. */
export function interrupt(b: Gen1Machine, user: Battler): void {
  end(b, user, Has.Bide | Has.Thrash | Has.Charging | Has.Trapping);
}

/** For `pickWhere`, with the limit as its context. */
export function isBelow(_b: Gen1Machine, draw: number, limit: number): boolean {
  return draw < limit;
}
