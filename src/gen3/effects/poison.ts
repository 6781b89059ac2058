// Poison and bad poison.
import { failsOnSubstitute } from '../move/accuracy.js';
import { addsStatus, isExposedToStatus } from '../move/added.js';
import { addResult } from '../move/current.js';
import { commit } from '../move/messages.js';
import { hasStatus, share } from '../state/battler.js';
import { MoveFlag, Result, Status } from '../state/flags.js';
import { residualDamage, residualDamageBy } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active } from '../state/offsets.js';
import type { Mechanic } from '../state/rows.js';
import { inflict, isImmuneByType } from '../state/status.js';
import { step } from '../state/steps.js';
import { deliverStatus, hasAlready, isStoppedByAbility, isStoppedByType, wardsOff } from './status-moves.js';

function poisonWith(b: Gen3Machine, user: number, target: number, status: Status): void {
  commit(b);
  if (isStoppedByAbility(b, target, status) || failsOnSubstitute(b, target)) return;
  if (hasAlready(b, target, Status.AnyPoison)) return;
  // Toxic notices another status before it notices a type that is immune; the other moves, after.
  const looksAtType = status !== Status.Toxic || !hasStatus(b, target, Status.Any);
  if (!looksAtType || !isStoppedByType(b, target, status)) deliverStatus(b, user, target, status);
}

/** Against a type that cannot be poisoned, it marks the whole hit as without effect, after the damage is done. */
function poisonBadly(b: Gen3Machine, user: number, target: number, sure: boolean): void {
  if (!isExposedToStatus(b, target) || inflict(b, target, Status.Toxic, user, undefined, sure)) return;
  if (!hasStatus(b, target, Status.Any) && isImmuneByType(b, target, Status.Toxic)) addResult(b, Result.Immune);
}

/** Raises the counter of bad poison, as far as 15, and returns it. */
export function deepenPoison(b: Gen3Machine, p: number): number {
  const at = Active.Status + p;
  if ((b.s[at] & Status.ToxicTurns) !== Status.ToxicTurns) b.s[at] += Status.ToxicTurn;
  return (b.s[at] & Status.ToxicTurns) / Status.ToxicTurn;
}

function sufferPoison(b: Gen3Machine, p: number): void {
  if (hasStatus(b, p, Status.Poison)) residualDamageBy(b, p, 8, 'status:psn');
  else residualDamage(b, p, share(b, p, 16) * deepenPoison(b, p), 'status:tox');
}

export const POISON_STEP = step('poison', Status.AnyPoison, 0, sufferPoison);

export const POISON: Mechanic = {
  effects: {
    poison: { use: (b, user, target) => poisonWith(b, user, target, Status.Poison) },
    toxic: { use: (b, user, target) => poisonWith(b, user, target, Status.Toxic) },
    poisonhit: { added: addsStatus(Status.Poison) },
    poisontail: { added: addsStatus(Status.Poison), flags: MoveFlag.HighCritical },
    poisonfang: { added: poisonBadly },
  },
  abilities: { immunity: wardsOff(Status.AnyPoison) },
};
