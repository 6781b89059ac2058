// Refresh, Heal Bell and Aromatherapy.
import type { Cause } from '../../core/events.js';
import { PARTY_SIZE, POSITIONS } from '../../core/vocabulary.js';
import { Ability } from '../data/ids.generated.js';
import { currentMove } from '../move/current.js';
import { commit, fail } from '../move/messages.js';
import { hasAbility, hasStatus, isAbsent, isDoubles } from '../state/battler.js';
import { MoveFlag, Status } from '../state/flags.js';
import { blockWithAbility } from '../state/holdings.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Party } from '../state/offsets.js';
import { allyOf, sideOf } from '../state/positions.js';
import type { Mechanic } from '../state/rows.js';
import { cure, statusId } from '../state/status.js';

function refresh(b: Gen3Machine, user: number): void {
  commit(b);
  if (hasStatus(b, user, Status.AnyPoison | Status.Burn | Status.Paralysis)) cure(b, user, currentMove(b).cause);
  else fail(b);
}

export function cureBenched(b: Gen3Machine, side: number, slot: number, cause: Cause): void {
  const member = side * PARTY_SIZE + slot;
  const status = statusId(b.s[Party.Status + member]);
  b.s[Party.Status + member] = b.s[Party.SleepOdds + member] = 0;
  if (status === null) return;
  b.events?.push({ type: 'cure', position: POSITIONS[side], slot: slot + 1, status, cause });
}

/** Cures the user's whole party. A bell does not reach those with Soundproof. */
function cureParty(b: Gen3Machine, user: number, isBell: boolean): void {
  const s = b.s;
  const side = sideOf(user);
  const ally = isDoubles(b) && !isAbsent(b, allyOf(user)) ? allyOf(user) : user;
  commit(b);
  for (let slot = 0; slot < PARTY_SIZE; slot++) {
    const p = slot === s[Active.Slot + user] ? user : slot === s[Active.Slot + ally] ? ally : -1;
    if (p < 0) {
      if (!isBell || s[Party.Ability + side * PARTY_SIZE + slot] !== Ability.Soundproof)
        cureBenched(b, side, slot, currentMove(b).cause);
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
