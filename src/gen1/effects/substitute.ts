// Making a Substitute. `dealDamage` in `state/hp.ts` sends hits to it.
import { hurt } from '../state/hp.js';
import { has, hpOf, maxHpOf, type Gen1Machine } from '../state/machine.js';
import { Active, Has, type Battler } from '../state/offsets.js';
import { blocked } from '../state/report.js';
import type { Effect } from '../state/rows.js';
import { start } from '../state/volatiles.js';

/** `SubstituteEffect_`. With exactly a quarter of its HP left, the user pays it and faints. */
function makeSubstitute(b: Gen1Machine, user: Battler): void {
  const cost = maxHpOf(b, user) >> 2;
  if (has(b, user, Has.Substitute)) return blocked(b, user, 'effect:substitute');
  if (hpOf(b, user) < cost) return blocked(b, user, 'effect:tooweak');
  start(b, user, Has.Substitute);
  b.s[user + Active.SubstituteHp] = cost;
  hurt(b, user, cost, 'effect:substitute');
}

export const substitute: Effect = { use: makeSubstitute, onSelf: true, keepsLastDamage: true };
