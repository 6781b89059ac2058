// Poison and bad poison.
import { hasStatus, share } from '../battler.js';
import { Ailment, MoveFlag, Result } from '../flags.js';
import { wearDown, wearDownBy } from '../hp.js';
import type { Emerald } from '../machine.js';
import { addsStatus, isExposedToStatus } from '../move/added.js';
import { failsOnSubstitute } from '../move/aim.js';
import { addResult } from '../move/current.js';
import { commit } from '../move/messages.js';
import { step } from '../rules/steps.js';
import type { Mechanic } from '../rules/types.js';
import { Mon } from '../state.js';
import { inflict, isImmuneByType } from '../status.js';
import { deliverStatus, hasAlready, isStoppedByAbility, isStoppedByType, wardsOff } from './status-moves.js';

function poisonWith(b: Emerald, user: number, target: number, ailment: Ailment): void {
  commit(b);
  if (isStoppedByAbility(b, target, ailment) || failsOnSubstitute(b, target)) return;
  if (hasAlready(b, target, Ailment.AnyPoison)) return;
  // Toxic notices another status before it notices a type that is immune; the other moves, after.
  const looksAtType = ailment !== Ailment.Toxic || !hasStatus(b, target, Ailment.Any);
  if (!looksAtType || !isStoppedByType(b, target, ailment)) deliverStatus(b, user, target, ailment);
}

/** Against a type that cannot be poisoned, it marks the whole hit as without effect, after the damage is done. */
function poisonBadly(b: Emerald, user: number, target: number, sure: boolean): void {
  if (!isExposedToStatus(b, target) || inflict(b, target, Ailment.Toxic, user, undefined, sure)) return;
  if (!hasStatus(b, target, Ailment.Any) && isImmuneByType(b, target, Ailment.Toxic)) addResult(b, Result.Immune);
}

/** Raises the counter of bad poison, as far as 15, and returns it. */
export function deepenPoison(b: Emerald, p: number): number {
  const at = Mon.Status + p;
  if ((b.s[at] & Ailment.ToxicTurns) !== Ailment.ToxicTurns) b.s[at] += Ailment.ToxicTurn;
  return (b.s[at] & Ailment.ToxicTurns) / Ailment.ToxicTurn;
}

function sufferPoison(b: Emerald, p: number): void {
  if (hasStatus(b, p, Ailment.Poison)) wearDownBy(b, p, 8, 'status:psn');
  else wearDown(b, p, share(b, p, 16) * deepenPoison(b, p), 'status:tox');
}

export const POISON_STEP = step('poison', Ailment.AnyPoison, 0, sufferPoison);

export const POISON: Mechanic = {
  effects: {
    poison: { use: (b, user, target) => poisonWith(b, user, target, Ailment.Poison) },
    toxic: { use: (b, user, target) => poisonWith(b, user, target, Ailment.Toxic) },
    poisonhit: { added: addsStatus(Ailment.Poison) },
    poisontail: { added: addsStatus(Ailment.Poison), flags: MoveFlag.HighCritical },
    poisonfang: { added: poisonBadly },
  },
  abilities: { immunity: wardsOff(Ailment.AnyPoison) },
};
