// Taking HP from another Pokémon.
import { Ability } from '../data/ids.generated.js';
import { Aim, aim, connects, failsOnSubstitute, reaches } from '../move/accuracy.js';
import { addResult, armHitItems, currentMove } from '../move/current.js';
import { checkKnockout, dealDamage, rollHit, storeForBide, takeHit } from '../move/hit.js';
import { commit, showResult } from '../move/messages.js';
import { has, hasAbility, hasStatus, hasType, isStanding, share } from '../state/battler.js';
import { MoveFlag, Result, Status, Volatile } from '../state/flags.js';
import { reveal } from '../state/holdings.js';
import { checkFaint, hadNoEffect, heal, hurt, setHp } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Turn, Type } from '../state/offsets.js';
import { reportBlocked, reportVerdict } from '../state/report.js';
import { Outlook, type Mechanic } from '../state/rows.js';
import { step } from '../state/steps.js';
import { sourceOf, startVolatile } from '../state/volatiles.js';

function oozes(b: Gen3Machine, p: number): boolean {
  if (!hasAbility(b, p, Ability.LiquidOoze)) return false;
  reveal(b, p);
  return true;
}

function drain(b: Gen3Machine, user: number, target: number, mindsOoze: boolean): void {
  if (!connects(b, user, target)) return;
  const dealt = dealDamage(b, user, target, rollHit(b, user, target));
  showResult(b);
  const amount = Math.max(dealt >> 1, 1);
  if (mindsOoze && oozes(b, target)) takeHit(b, user, target, amount, 'ability:liquidooze', target);
  else heal(b, user, amount, 'effect:drain', target);
  checkFaint(b, user);
  checkKnockout(b, user, target);
}

function dreamEater(b: Gen3Machine, user: number, target: number): void {
  if (hasStatus(b, target, Status.Sleep) && !has(b, target, Volatile.Substitute)) return drain(b, user, target, false);
  commit(b);
  reportBlocked(b, target, 'effect:unaffected');
}

function leechSeed(b: Gen3Machine, user: number, target: number): void {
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
function sapSeeded(b: Gen3Machine, p: number): void {
  const receiver = sourceOf(b, p, Volatile.LeechSeed);
  if (!isStanding(b, receiver)) return;
  const amount = Math.min(share(b, p, 8), b.s[Active.Hp + p]);
  hurt(b, p, amount, 'effect:leechseed', receiver);
  if (oozes(b, p)) {
    storeForBide(b, receiver, p, amount);
    hurt(b, receiver, amount, 'ability:liquidooze', p);
  } else heal(b, receiver, amount, 'effect:leechseed', p);
  checkFaint(b, p);
  if (receiver !== p) checkFaint(b, receiver);
}

function painSplit(b: Gen3Machine, user: number, target: number): void {
  const s = b.s;
  commit(b);
  if (!reaches(b, user, target) || failsOnSubstitute(b, target) || hadNoEffect(b)) return;
  const { cause } = currentMove(b);
  const mean = (s[Active.Hp + user] + s[Active.Hp + target]) >> 1;
  const lost = s[Active.Hp + target] - mean;
  armHitItems(b, lost);
  s[Turn.ShellBell + target] = -1;
  if (lost >= 0) storeForBide(b, target, user, lost);
  setHp(b, user, mean, cause);
  setHp(b, target, mean, cause, user);
}

export const LEECH_SEED_STEP = step('leechSeed', 0, Volatile.LeechSeed, sapSeeded);

export const DRAINING: Mechanic = {
  effects: {
    absorb: { use: (b, user, target) => drain(b, user, target, true), flags: MoveFlag.Plain },
    dreameater: {
      use: dreamEater,
      outlook: (b, _user, target) => (hasStatus(b, target, Status.Sleep) ? Outlook.PlainHit : Outlook.NoDamage),
    },
    leechseed: { use: leechSeed },
    painsplit: { use: painSplit },
  },
};
