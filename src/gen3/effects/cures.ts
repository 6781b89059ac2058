// Refresh, Heal Bell and Aromatherapy.
import { PARTY_SIZE, POSITIONS } from '../../core/vocabulary.js';
import { hasAbility, hasStatus, isAbsent, isDoubles } from '../battler.js';
import { Ability } from '../data/ids.generated.js';
import { Ailment, MoveFlag } from '../flags.js';
import { blockWithAbility } from '../holdings.js';
import type { Emerald } from '../machine.js';
import { currentMove } from '../move/current.js';
import { commit, fail } from '../move/messages.js';
import type { Mechanic } from '../rules/types.js';
import { Mon, Party } from '../state.js';
import { cure, statusId } from '../status.js';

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
    // Heal Bell is a bell though it lacks the `sound` flag, which would let Soundproof stop the whole move.
    'healbell:healbell': { use: (b, user) => cureParty(b, user, true) },
  },
};
