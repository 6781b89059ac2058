// Attacks that hurt their user.
import { hasAbility, isStanding, scale } from '../battler.js';
import { Ability, Move } from '../data/ids.generated.js';
import { MoveFlag, Result } from '../flags.js';
import { reveal } from '../holdings.js';
import { checkFaint, hurt } from '../hp.js';
import type { Emerald } from '../machine.js';
import { Aim, aim } from '../move/aim.js';
import { addResult } from '../move/current.js';
import { rollDamage, strike, takeHit, workOutDamage } from '../move/hit.js';
import { commit, showResult } from '../move/messages.js';
import type { Mechanic, MoveEffect } from '../rules/types.js';
import { Mon, Use } from '../state.js';

function recoils(divisor: number): MoveEffect {
  return {
    flags: MoveFlag.Certain,
    added(b, user) {
      if (!isStanding(b, user)) return;
      if (hasAbility(b, user, Ability.RockHead) && b.s[Use.Move] !== Move.Struggle) return reveal(b, user);
      hurt(b, user, scale(b.dealt, 1, divisor) || 1, 'effect:recoil');
      checkFaint(b, user);
    },
  };
}

/** The crash is half of what the hit would have done, up to half of the target's full HP. */
function crash(b: Emerald, user: number, target: number): void {
  workOutDamage(b, user, target);
  rollDamage(b, target);
  b.s[Use.Result] &= ~Result.Missed;
  takeHit(b, user, target, Math.min(b.damage >> 1 || 1, b.s[Mon.MaxHp + target] >> 1), 'effect:crash');
  checkFaint(b, user);
  addResult(b, Result.Missed);
}

function jumpKick(b: Emerald, user: number, target: number): void {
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
