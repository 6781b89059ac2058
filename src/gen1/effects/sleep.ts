import { hitTest } from '../moves/accuracy.js';
import type { Effect, Move } from '../rules/rows.js';
import { foeOf, has, statusOf, type RedMachine } from '../state/machine.js';
import { blocked, cant } from '../state/report.js';
import { cure, inflict, writeStatus } from '../state/status.js';
import { end } from '../state/volatiles.js';
import { Has, Own, Status, type Side } from '../state/words.js';
import { refusedForStatus } from './shared.js';

/** `SleepEffect`. A Substitute is no defence, and a recharging target has none at all: not even another status. */
function putToSleep(b: RedMachine, user: Side, move: Move): void {
  const target = foeOf(user);
  if (!has(b, target, Has.Recharge)) {
    if (refusedForStatus(b, target)) return;
    if (!hitTest(b, user, move)) return blocked(b, target, 'effect:miss');
  }
  if (inflict(b, target, Status.Sleep, user)) end(b, target, Has.Recharge, move.cause);
}

export const sleep: Effect = { use: putToSleep, role: 'status' };

/** Waking takes the turn too. */
export function checkSleep(b: RedMachine, user: Side): boolean {
  if (statusOf(b, user) === 1) {
    cure(b, user);
  } else {
    writeStatus(b, user, statusOf(b, user) - 1);
    cant(b, user, 'status:slp');
  }
  b.s[user + Own.LastUsed] = 0;
  return false;
}
