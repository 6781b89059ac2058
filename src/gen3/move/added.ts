// What a hit must get past to leave an added effect on its target.
import { Ability } from '../data/ids.generated.js';
import { has, hasAbility, isStanding } from '../state/battler.js';
import { Mark, Volatile, type Status } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import type { AddedEffect } from '../state/rows.js';
import { inflict, isSafeguarded } from '../state/status.js';
import { isMarked } from './current.js';

/** A Substitute that the hit has just broken still shields its owner. */
export function isExposed(b: Gen3Machine, target: number): boolean {
  return isStanding(b, target) && !has(b, target, Volatile.Substitute);
}

/** Shield Dust stops it too, unless it comes from an ability. */
export function isExposedToAddedEffect(b: Gen3Machine, target: number): boolean {
  return isExposed(b, target) && (!hasAbility(b, target, Ability.ShieldDust) || isMarked(b, Mark.ByAbility));
}

/** For a status or confusion, which Safeguard stops as well. */
export function isExposedToStatus(b: Gen3Machine, target: number): boolean {
  return isExposedToAddedEffect(b, target) && (!isSafeguarded(b, target) || isMarked(b, Mark.ByAbility));
}

export function addsStatus(status: Status): AddedEffect {
  return (b, user, target, sure) => {
    if (isExposedToStatus(b, target)) inflict(b, target, status, user, undefined, sure);
  };
}
