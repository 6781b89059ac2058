// Planting Leech Seed. Its drain is in `turn/residual.ts`, as it shares Toxic's counter.
import { hitTest } from '../moves/accuracy.js';
import type { Effect, Move } from '../rules/rows.js';
import { foeOf, has, hasType, type RedMachine } from '../state/machine.js';
import { blocked } from '../state/report.js';
import { start } from '../state/volatiles.js';
import { Has, type Side } from '../state/words.js';

/** `LeechSeedEffect_`. It passes a Substitute. */
function plantSeed(b: RedMachine, user: Side, move: Move): void {
  const target = foeOf(user);
  if (!hitTest(b, user, move)) blocked(b, target, 'effect:miss');
  else if (hasType(b, target, b.rules.types.grass)) blocked(b, target, 'type:grass');
  else if (has(b, target, Has.LeechSeed)) blocked(b, target, 'effect:leechseed');
  else start(b, target, Has.LeechSeed);
}

export const leechSeed: Effect = { use: plantSeed, keepsLastDamage: true };
