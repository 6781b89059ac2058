// What the moves and abilities of the lasting statuses share.
import { hits } from '../move/accuracy.js';
import { addResult } from '../move/current.js';
import { fail, showResult } from '../move/messages.js';
import { abilityOf, has, hasStatus } from '../state/battler.js';
import { Result, Status, type Volatile } from '../state/flags.js';
import { blockWithAbility } from '../state/holdings.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active } from '../state/offsets.js';
import { reportBlocked } from '../state/report.js';
import type { Powers } from '../state/rows.js';
import {
  cure,
  inflict,
  isImmuneByAbility,
  isImmuneByType,
  packObjection,
  saveStatus,
  statusId,
} from '../state/status.js';
import { endVolatile } from '../state/volatiles.js';
import { isStoppedBySafeguard } from './screens.js';

/** Says so if the Pokémon has this status already. */
export function hasAlready(b: Gen3Machine, p: number, status: Status): boolean {
  if (!hasStatus(b, p, status)) return false;
  if (b.events !== null) reportBlocked(b, p, `status:${statusId(b.s[Active.Status + p])}`);
  return true;
}

export function isStoppedByAbility(b: Gen3Machine, p: number, status: Status): boolean {
  if (!isImmuneByAbility(b, p, status)) return false;
  blockWithAbility(b, p);
  return true;
}

function showImmunity(b: Gen3Machine): void {
  addResult(b, Result.Immune);
  showResult(b);
}

export function isStoppedByType(b: Gen3Machine, p: number, status: Status): boolean {
  if (!isImmuneByType(b, p, status)) return false;
  showImmunity(b);
  return true;
}

/** How every status move ends: another status, accuracy, Safeguard, and then the status itself. */
export function deliverStatus(b: Gen3Machine, user: number, target: number, status: Status): void {
  if (hasStatus(b, target, Status.Any)) return fail(b);
  const objection = packObjection(b, target, status, user);
  if (objection?.startsWith('type:')) return showImmunity(b);
  if (objection !== null) {
    reportBlocked(b, target, objection);
    return addResult(b, Result.Failed);
  }
  if (hits(b, user, target) && !isStoppedBySafeguard(b, target)) inflict(b, target, status, user, undefined, true);
}

/** An ability that prevents a status, and cures it if it is there all the same. */
export function wardsOff(status: Status): Powers {
  return {
    wards: status,
    cure(b, holder) {
      if (!hasStatus(b, holder, status)) return false;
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
