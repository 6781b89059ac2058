// Giving poison. `PoisonEffect`. Its damage is in `turn/residual.ts`.
import type { Cause } from '../../core/events.js';
import { hitTest } from '../moves/accuracy.js';
import type { Effect, Move } from '../rules/rows.js';
import { foeOf, has, hasType, statusOf, type RedMachine } from '../state/machine.js';
import { blocked } from '../state/report.js';
import { inflict } from '../state/status.js';
import { start } from '../state/volatiles.js';
import { Has, Own, Status, type Side } from '../state/words.js';
import { addedEffectOccurs, refusedForStatus } from './shared.js';

function obstacleToPoison(b: RedMachine, user: Side, move: Move): Cause | null {
  const target = foeOf(user);
  if (has(b, target, Has.Substitute)) return 'effect:substitute';
  if (hasType(b, target, b.rules.types.poison)) return 'type:poison';
  return hitTest(b, user, move) ? null : 'effect:miss';
}

function tryToPoison(b: RedMachine, user: Side, move: Move): boolean {
  const target = foeOf(user);
  if (refusedForStatus(b, target)) return false;
  const obstacle = obstacleToPoison(b, user, move);
  if (obstacle !== null) blocked(b, target, obstacle);
  return obstacle === null && inflict(b, target, Status.Poison, user);
}

/** Makes its poison bad, with the count at 0 even if an earlier one outlived Rest. */
export function startToxic(b: RedMachine, side: Side): void {
  start(b, side, Has.Toxic);
  b.s[side + Own.ToxicTurns] = 0;
}

function poisonBadly(b: RedMachine, user: Side, move: Move): void {
  if (tryToPoison(b, user, move)) startToxic(b, foeOf(user));
}

export function mayPoison(b: RedMachine, user: Side, move: Move): void {
  const target = foeOf(user);
  if (has(b, target, Has.Substitute) || statusOf(b, target) !== Status.None) return;
  if (!hasType(b, target, b.rules.types.poison) && addedEffectOccurs(b, move)) inflict(b, target, Status.Poison, user);
}

export const poison: Effect = { use: tryToPoison, keepsLastDamage: true, role: 'status' };
export const toxic: Effect = { ...poison, use: poisonBadly };
export const poisonChance: Effect = { secondary: mayPoison, needs: ['chance'] };
