// Planting Leech Seed. Its drain is in `move/end.ts`, as it shares Toxic's counter.
import { hitTest } from '../move/accuracy.js';
import { foeOf, has, hasType, type Gen1Machine } from '../state/machine.js';
import { Has, type Battler } from '../state/offsets.js';
import { blocked } from '../state/report.js';
import type { Effect, Move } from '../state/rows.js';
import { start } from '../state/volatiles.js';

/** `LeechSeedEffect_`. It passes a Substitute. */
function plantSeed(b: Gen1Machine, user: Battler, move: Move): void {
  const target = foeOf(user);
  if (!hitTest(b, user, move)) blocked(b, target, 'effect:miss');
  else if (hasType(b, target, b.rules.types.grass)) blocked(b, target, 'type:grass');
  else if (has(b, target, Has.LeechSeed)) blocked(b, target, 'effect:leechseed');
  else start(b, target, Has.LeechSeed);
}

export const leechSeed: Effect = { use: plantSeed, keepsLastDamage: true };
