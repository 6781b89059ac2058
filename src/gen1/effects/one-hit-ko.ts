import { spend } from '../../core/chance.js';
import { typedDamage } from '../damage/chart.js';
import { aimDamage } from '../move/hit.js';
import { foeOf, type Gen1Machine } from '../state/machine.js';
import { Active, Damage, Field, Stat, type Battler } from '../state/offsets.js';
import { Strike, type Effect, type Move } from '../state/rows.js';

function isOutrun(b: Gen1Machine, user: Battler): boolean {
  return b.s[user + Active.Stats + Stat.Speed] < b.s[foeOf(user) + Active.Stats + Stat.Speed];
}

/** `OneHitKOEffect_`: base damage of 65,535, after a draw for a critical hit that is then overwritten. */
function aimOneHitKo(b: Gen1Machine, user: Battler, move: Move): Strike {
  spend(b);
  if (!isOutrun(b, user)) {
    b.workings?.push({ step: 'base', value: Damage.Mask, detail: 'a one-hit knockout' });
    return aimDamage(b, user, move, Damage.Mask) | Strike.OneHitKo;
  }
  b.s[Field.LastDamage] = 0;
  return Strike.OneHitKo;
}

function estimate(b: Gen1Machine, user: Battler, move: Move): number {
  return isOutrun(b, user) ? 0 : typedDamage(b, user, move, Damage.Mask);
}

export const ohko: Effect = { aim: aimOneHitKo, estimate };
