// Giving poison. `PoisonEffect`. Its damage is in `move/end.ts`.
import type { Cause } from '../../core/events.js';
import { hitTest } from '../move/accuracy.js';
import { foeOf, has, hasType, statusOf, type Gen1Machine } from '../state/machine.js';
import { Active, Has, Status, type Battler } from '../state/offsets.js';
import { blocked } from '../state/report.js';
import type { Effect, Move } from '../state/rows.js';
import { inflict } from '../state/status.js';
import { start } from '../state/volatiles.js';
import { addedEffectOccurs, refusedForStatus } from './shared.js';

function obstacleToPoison(b: Gen1Machine, user: Battler, move: Move): Cause | null {
  const target = foeOf(user);
  if (has(b, target, Has.Substitute)) return 'effect:substitute';
  if (hasType(b, target, b.rules.types.poison)) return 'type:poison';
  return hitTest(b, user, move) ? null : 'effect:miss';
}

function tryToPoison(b: Gen1Machine, user: Battler, move: Move): boolean {
  const target = foeOf(user);
  if (refusedForStatus(b, target)) return false;
  const obstacle = obstacleToPoison(b, user, move);
  if (obstacle !== null) blocked(b, target, obstacle);
  return obstacle === null && inflict(b, target, Status.Poison, user);
}

/** Makes its poison bad, with the count at 0 even if an earlier one outlived Rest. */
export function startToxic(b: Gen1Machine, side: Battler): void {
  start(b, side, Has.Toxic);
  b.s[side + Active.ToxicTurns] = 0;
}

function poisonBadly(b: Gen1Machine, user: Battler, move: Move): void {
  if (tryToPoison(b, user, move)) startToxic(b, foeOf(user));
}

export function mayPoison(b: Gen1Machine, user: Battler, move: Move): void {
  const target = foeOf(user);
  if (has(b, target, Has.Substitute) || statusOf(b, target) !== Status.None) return;
  if (!hasType(b, target, b.rules.types.poison) && addedEffectOccurs(b, move)) inflict(b, target, Status.Poison, user);
}

export const poison: Effect = { use: tryToPoison, keepsLastDamage: true, role: 'status' };
export const toxic: Effect = { ...poison, use: poisonBadly };
export const poisonChance: Effect = { secondary: mayPoison, needs: ['chance'] };
