// Attacks that hurt their user.
import { Ability, Move } from '../data/ids.generated.js';
import { Aim, aim } from '../move/accuracy.js';
import { addResult } from '../move/current.js';
import { rollDamage, strike, takeHit, workOutDamage } from '../move/hit.js';
import { commit, showResult } from '../move/messages.js';
import { hasAbility, isStanding, scale } from '../state/battler.js';
import { MoveFlag, Result } from '../state/flags.js';
import { reveal } from '../state/holdings.js';
import { checkFaint, hurt } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Use } from '../state/offsets.js';
import type { Mechanic, MoveEffect } from '../state/rows.js';

function recoils(divisor: number): MoveEffect {
  return {
    flags: MoveFlag.Certain,
    added(b, user, _target, _sure, dealt) {
      if (!isStanding(b, user)) return;
      if (hasAbility(b, user, Ability.RockHead) && b.s[Use.Move] !== Move.Struggle) return reveal(b, user);
      hurt(b, user, scale(dealt, 1, divisor) || 1, 'effect:recoil');
      checkFaint(b, user);
    },
  };
}

/** The crash is half of what the hit would have done, up to half of the target's full HP. */
function crash(b: Gen3Machine, user: number, target: number): void {
  const damage = rollDamage(b, target, workOutDamage(b, user, target, false));
  b.s[Use.Result] &= ~Result.Missed;
  takeHit(b, user, target, Math.min(damage >> 1 || 1, b.s[Active.MaxHp + target] >> 1), 'effect:crash');
  checkFaint(b, user);
  addResult(b, Result.Missed);
}

function jumpKick(b: Gen3Machine, user: number, target: number): void {
  const outcome = aim(b, user, target);
  if (outcome === Aim.Absorbed) return;
  commit(b);
  if (outcome === Aim.Hit) return strike(b, user, target);
  showResult(b);
  if ((b.s[Use.Result] & Result.Immune) === 0) crash(b, user, target);
}

export const RECOIL: Mechanic = {
  effects: {
    recoil: recoils(4),
    doubleedge: recoils(3),
    recoilifmiss: { use: jumpKick },
  },
};
