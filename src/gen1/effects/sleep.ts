import { runsOut, WEIGHT_BITS } from '../../core/unseen.js';
import { hitTest } from '../move/accuracy.js';
import { foeOf, has, statusOf, type Gen1Machine } from '../state/machine.js';
import { Has, Party, SideField, Status, type Battler } from '../state/offsets.js';
import { blocked, cant } from '../state/report.js';
import type { Effect, Move } from '../state/rows.js';
import { cure, inflict, writeStatus } from '../state/status.js';
import { end } from '../state/volatiles.js';
import { refusedForStatus } from './shared.js';

/** `SleepEffect`. A Substitute is no defence, and a recharging target has none at all: not even another status. */
function putToSleep(b: Gen1Machine, user: Battler, move: Move): void {
  const target = foeOf(user);
  if (!has(b, target, Has.Recharge)) {
    if (refusedForStatus(b, target)) return;
    if (!hitTest(b, user, move)) return blocked(b, target, 'effect:miss');
  }
  if (inflict(b, target, Status.Sleep, user)) end(b, target, Has.Recharge, move.cause);
}

export const sleep: Effect = { use: putToSleep, role: 'status' };

/** Waking takes the turn too. */
export function checkSleep(b: Gen1Machine, user: Battler): boolean {
  const odds = b.s[b.s[user + SideField.Member] + Party.SleepOdds];
  if (runsOut(b, statusOf(b, user), odds, 1)) {
    cure(b, user);
  } else {
    writeStatus(b, user, statusOf(b, user) - 1, odds >>> WEIGHT_BITS);
    cant(b, user, 'status:slp');
  }
  b.s[user + SideField.LastUsed] = 0;
  return false;
}
