// Runs the checks that can stop a move. `effects/move-checks.ts` lists them.
import type { Gen1Machine } from '../state/machine.js';
import type { Battler } from '../state/offsets.js';

export function passesChecks(b: Gen1Machine, user: Battler, conditions: number): boolean {
  const { checks } = b.rules;
  for (let i = 0; i < checks.length; i++) {
    if ((conditions & checks[i].mask) !== 0 && !checks[i].run(b, user)) return false;
  }
  return true;
}
