// Taking HP from another Pokémon.
import { has, hasAbility, hasStatus, hasType, isStanding, share } from '../battler.js';
import { Ability } from '../data/ids.generated.js';
import { Ailment, Result, Volatile } from '../flags.js';
import { reveal } from '../holdings.js';
import { checkFaint, hadNoEffect, heal, hurt, setHp } from '../hp.js';
import type { Emerald } from '../machine.js';
import { Aim, aim, connects, failsOnSubstitute, reaches } from '../move/aim.js';
import { addResult, currentMove } from '../move/current.js';
import { checkKnockout, dealDamage, rollHit, storeForBide, takeHit } from '../move/hit.js';
import { commit, showResult } from '../move/messages.js';
import { reportBlocked, reportVerdict } from '../report.js';
import { step } from '../rules/steps.js';
import type { Mechanic } from '../rules/types.js';
import { Mon, Turn, Type } from '../state.js';
import { sourceOf, startVolatile } from '../volatiles.js';

function oozes(b: Emerald, p: number): boolean {
  if (!hasAbility(b, p, Ability.LiquidOoze)) return false;
  reveal(b, p);
  return true;
}

function drain(b: Emerald, user: number, target: number, mindsOoze: boolean): void {
  if (!connects(b, user, target)) return;
  rollHit(b, user, target);
  dealDamage(b, user, target);
  showResult(b);
  const amount = b.dealt >> 1 || 1;
  if (mindsOoze && oozes(b, target)) takeHit(b, user, target, amount, 'ability:liquidooze', target);
  else heal(b, user, amount, 'effect:drain', target);
  checkFaint(b, user);
  checkKnockout(b, user, target);
}

function dreamEater(b: Emerald, user: number, target: number): void {
  if (hasStatus(b, target, Ailment.Sleep) && !has(b, target, Volatile.Substitute)) return drain(b, user, target, false);
  commit(b);
  reportBlocked(b, target, 'effect:unaffected');
}

function leechSeed(b: Emerald, user: number, target: number): void {
  commit(b);
  if (failsOnSubstitute(b, target)) return;
  const outcome = aim(b, user, target);
  if (outcome === Aim.Absorbed) return;
  if (outcome === Aim.Miss || has(b, target, Volatile.LeechSeed)) reportBlocked(b, target, 'effect:evaded');
  else if (hasType(b, target, Type.Grass)) reportVerdict(b, 'noeffect', target);
  else return startVolatile(b, target, Volatile.LeechSeed, 0, user);
  addResult(b, Result.Missed);
}

/** The HP goes to whoever now stands where the seed was sown from. */
function sapSeeded(b: Emerald, p: number): void {
  const receiver = sourceOf(b, p, Volatile.LeechSeed);
  if (!isStanding(b, receiver)) return;
  const amount = Math.min(share(b, p, 8), b.s[Mon.Hp + p]);
  hurt(b, p, amount, 'effect:leechseed', receiver);
  if (oozes(b, p)) {
    storeForBide(b, receiver, p, amount);
    hurt(b, receiver, amount, 'ability:liquidooze', p);
  } else heal(b, receiver, amount, 'effect:leechseed', p);
  checkFaint(b, p);
  if (receiver !== p) checkFaint(b, receiver);
}

function painSplit(b: Emerald, user: number, target: number): void {
  const s = b.s;
  commit(b);
  if (!reaches(b, user, target) || failsOnSubstitute(b, target) || hadNoEffect(b)) return;
  const { cause } = currentMove(b);
  const mean = (s[Mon.Hp + user] + s[Mon.Hp + target]) >> 1;
  b.damage = s[Mon.Hp + target] - mean;
  s[Turn.ShellBell + target] = -1;
  if (b.damage >= 0) storeForBide(b, target, user, b.damage);
  setHp(b, user, mean, cause);
  setHp(b, target, mean, cause, user);
}

export const LEECH_SEED_STEP = step('leechSeed', 0, Volatile.LeechSeed, sapSeeded);

export const DRAINING: Mechanic = {
  effects: {
    absorb: { use: (b, user, target) => drain(b, user, target, true) },
    dreameater: { use: dreamEater },
    leechseed: { use: leechSeed },
    painsplit: { use: painSplit },
  },
};
