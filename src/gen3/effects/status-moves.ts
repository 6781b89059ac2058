// What the moves and abilities of the lasting statuses share.
import { abilityOf, has, hasStatus } from '../battler.js';
import { Ailment, Result, type Volatile } from '../flags.js';
import { blockWithAbility } from '../holdings.js';
import type { Emerald } from '../machine.js';
import { hits } from '../move/aim.js';
import { addResult } from '../move/current.js';
import { fail, showResult } from '../move/messages.js';
import { reportBlocked } from '../report.js';
import type { Powers } from '../rules/types.js';
import { Mon } from '../state.js';
import { cure, inflict, isImmuneByType, isWarded, packObjection, saveStatus, statusId } from '../status.js';
import { endVolatile } from '../volatiles.js';
import { isStoppedBySafeguard } from './screens.js';

/** Says so if the Pokémon has this status already. */
export function hasAlready(b: Emerald, p: number, ailment: Ailment): boolean {
  if (!hasStatus(b, p, ailment)) return false;
  if (b.events !== null) reportBlocked(b, p, `status:${statusId(b.s[Mon.Status + p])}`);
  return true;
}

export function isStoppedByAbility(b: Emerald, p: number, ailment: Ailment): boolean {
  if (!isWarded(b, p, ailment)) return false;
  blockWithAbility(b, p);
  return true;
}

function showImmunity(b: Emerald): void {
  addResult(b, Result.Immune);
  showResult(b);
}

export function isStoppedByType(b: Emerald, p: number, ailment: Ailment): boolean {
  if (!isImmuneByType(b, p, ailment)) return false;
  showImmunity(b);
  return true;
}

/** How every status move ends: another status, accuracy, Safeguard, and then the status itself. */
export function deliverStatus(b: Emerald, user: number, target: number, ailment: Ailment): void {
  if (hasStatus(b, target, Ailment.Any)) return fail(b);
  const objection = packObjection(b, target, ailment, user);
  if (objection?.startsWith('type:')) return showImmunity(b);
  if (objection !== null) {
    reportBlocked(b, target, objection);
    return addResult(b, Result.Failed);
  }
  if (hits(b, user, target) && !isStoppedBySafeguard(b, target)) inflict(b, target, ailment, user, undefined, true);
}

/** An ability that prevents a status, and cures it if it is there all the same. */
export function wardsOff(ailment: Ailment): Powers {
  return {
    wards: ailment,
    cure(b, holder) {
      if (!hasStatus(b, holder, ailment)) return false;
      cure(b, holder, abilityOf(b, holder).cause);
      return true;
    },
  };
}

/** An ability that ends this effect on its holder. The cartridge then writes the status to the party, as for a cure. */
export function shakesOff(volatile: Volatile): Powers {
  return {
    cure(b, holder) {
      if (!has(b, holder, volatile)) return false;
      endVolatile(b, holder, volatile, abilityOf(b, holder).cause);
      saveStatus(b, holder);
      return true;
    },
  };
}
