// Giving poison. `PoisonEffect`. Its damage is in `turn/residual.ts`.
import type { Cause } from '../../core/events.js';
import { hitTest } from '../moves/accuracy.js';
import type { Effect, Move } from '../rules/rows.js';
import { foeOf, has, hasType, statusOf, type RedMachine } from '../state/machine.js';
import { blocked } from '../state/report.js';
import { setStatus } from '../state/status.js';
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
  if (obstacle === null) setStatus(b, target, Status.Poison);
  else blocked(b, target, obstacle);
  return obstacle === null;
}

function poisonBadly(b: RedMachine, user: Side, move: Move): void {
  if (!tryToPoison(b, user, move)) return;
  start(b, foeOf(user), Has.Toxic);
  b.s[foeOf(user) + Own.ToxicTurns] = 0;
}

export function mayPoison(b: RedMachine, user: Side, move: Move): void {
  const target = foeOf(user);
  if (has(b, target, Has.Substitute) || statusOf(b, target) !== Status.None) return;
  if (!hasType(b, target, b.rules.types.poison) && addedEffectOccurs(b, move)) setStatus(b, target, Status.Poison);
}

export const poison: Effect = { use: tryToPoison, keepsLastDamage: true, role: 'status' };
export const toxic: Effect = { ...poison, use: poisonBadly };
export const poisonChance: Effect = { secondary: mayPoison, needs: ['chance'] };
