// What the moves and abilities of the lasting statuses share, and the moves that cure them.
import { PARTY_SIZE, POSITIONS } from '../../core/vocabulary.js';
import { abilityOf, has, hasAbility, hasStatus, isAbsent, isDoubles } from '../battler.js';
import { Ability } from '../data/ids.generated.js';
import { Ailment, MoveFlag, Result, type Volatile } from '../flags.js';
import { blockWithAbility } from '../holdings.js';
import type { Emerald } from '../machine.js';
import { hits } from '../move/aim.js';
import { addResult, currentMove } from '../move/current.js';
import { commit, fail, showResult } from '../move/messages.js';
import { reportBlocked } from '../report.js';
import type { Mechanic, Powers } from '../rules/types.js';
import { Mon, Party } from '../state.js';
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

function refresh(b: Emerald, user: number): void {
  commit(b);
  if (hasStatus(b, user, Ailment.AnyPoison | Ailment.Burn | Ailment.Paralysis)) cure(b, user, currentMove(b).cause);
  else fail(b);
}

function cureBenched(b: Emerald, side: number, slot: number): void {
  const at = Party.Status + side * PARTY_SIZE + slot;
  const status = statusId(b.s[at]);
  b.s[at] = 0;
  if (status === null) return;
  b.events?.push({ type: 'cure', position: POSITIONS[side], slot: slot + 1, status, cause: currentMove(b).cause });
}

/** Cures the user's whole party. A bell does not reach those with Soundproof. */
function cureParty(b: Emerald, user: number, isBell: boolean): void {
  const s = b.s;
  const side = user & 1;
  const ally = isDoubles(b) && !isAbsent(b, user ^ 2) ? user ^ 2 : user;
  commit(b);
  for (let slot = 0; slot < PARTY_SIZE; slot++) {
    const p = slot === s[Mon.Slot + user] ? user : slot === s[Mon.Slot + ally] ? ally : -1;
    if (p < 0) {
      if (!isBell || s[Party.Ability + side * PARTY_SIZE + slot] !== Ability.Soundproof) cureBenched(b, side, slot);
    } else if (isBell && hasAbility(b, p, Ability.Soundproof)) blockWithAbility(b, p);
    else cure(b, p, currentMove(b).cause, user);
  }
}

export const CURES: Mechanic = {
  effects: {
    refresh: { use: refresh },
    healbell: { use: (b, user) => cureParty(b, user, (currentMove(b).flags & MoveFlag.Sound) !== 0) },
    'healbell:healbell': { use: (b, user) => cureParty(b, user, true) },
  },
};
