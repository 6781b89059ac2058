// What a hit must get past to leave an added effect on its target.
import { has, hasAbility, isStanding } from '../battler.js';
import { Ability } from '../data/ids.generated.js';
import { Mark, Volatile, type Ailment } from '../flags.js';
import type { Emerald } from '../machine.js';
import type { AddedEffect } from '../rules/types.js';
import { inflict, isSafeguarded } from '../status.js';
import { isMarked } from './current.js';

/** A Substitute that the hit has just broken still shields its owner. */
export function isExposed(b: Emerald, target: number): boolean {
  return isStanding(b, target) && !has(b, target, Volatile.Substitute);
}

/** Shield Dust stops it too, unless it comes from an ability. */
export function isExposedToAddedEffect(b: Emerald, target: number): boolean {
  return isExposed(b, target) && (!hasAbility(b, target, Ability.ShieldDust) || isMarked(b, Mark.ByAbility));
}

/** For a status or confusion, which Safeguard stops as well. */
export function isExposedToStatus(b: Emerald, target: number): boolean {
  return isExposedToAddedEffect(b, target) && (!isSafeguarded(b, target) || isMarked(b, Mark.ByAbility));
}

export function addsStatus(ailment: Ailment): AddedEffect {
  return (b, user, target, sure) => {
    if (isExposedToStatus(b, target)) inflict(b, target, ailment, user, undefined, sure);
  };
}
