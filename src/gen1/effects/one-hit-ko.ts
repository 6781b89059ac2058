import { spend } from '../../core/chance.js';
import { aimDamage } from '../moves/attack.js';
import { Damage, typedDamage } from '../moves/damage.js';
import { Strike, type Effect, type Move } from '../rules/rows.js';
import { foeOf, type RedMachine } from '../state/machine.js';
import { At, Own, Stat, type Side } from '../state/words.js';

function isOutrun(b: RedMachine, user: Side): boolean {
  return b.s[user + Own.Stats + Stat.Speed] < b.s[foeOf(user) + Own.Stats + Stat.Speed];
}

/** `OneHitKOEffect_`: base damage of 65,535, after a draw for a critical hit that is then overwritten. */
function aimOneHitKo(b: RedMachine, user: Side, move: Move): Strike {
  spend(b);
  if (!isOutrun(b, user)) {
    b.workings?.push({ step: 'base', value: Damage.Mask, detail: 'a one-hit knockout' });
    return aimDamage(b, user, move, Damage.Mask) | Strike.OneHitKo;
  }
  b.s[At.LastDamage] = 0;
  return Strike.OneHitKo;
}

function estimate(b: RedMachine, user: Side, move: Move): number {
  return isOutrun(b, user) ? 0 : typedDamage(b, user, move, Damage.Mask);
}

export const ohko: Effect = { aim: aimOneHitKo, estimate };
