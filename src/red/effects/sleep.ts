import { drawTable, pickFrom, REDRAW } from '../../core/chance.js';
import { hitTest } from '../moves/accuracy.js';
import type { Effect, Move } from '../rules/rows.js';
import { foeOf, has, statusOf, type RedMachine } from '../state/machine.js';
import { blocked, cant } from '../state/report.js';
import { cure, setStatus } from '../state/status.js';
import { end } from '../state/volatiles.js';
import { Has, Mon, Own, type Side } from '../state/words.js';
import { refusedForStatus } from './shared.js';

/** The turns of sleep, less one. */
const SLEEP_DRAW = drawTable(256, 8, (turns) => (turns === 0 ? REDRAW : turns - 1));

/** `SleepEffect`. A Substitute is no defence, and a recharging target has none at all: not even another status. */
function putToSleep(b: RedMachine, user: Side, move: Move): void {
  const target = foeOf(user);
  if (has(b, target, Has.Recharge)) end(b, target, Has.Recharge, move.cause);
  else if (refusedForStatus(b, target)) return;
  else if (!hitTest(b, user, move)) return blocked(b, target, 'effect:miss');
  setStatus(b, target, pickFrom(b, 'sleepTurns', SLEEP_DRAW) + 1);
}

export const sleep: Effect = { use: putToSleep, role: 'status' };

/** Waking takes the turn too. */
export function checkSleep(b: RedMachine, user: Side): boolean {
  if (statusOf(b, user) === 1) {
    cure(b, user);
  } else {
    b.s[b.s[user + Own.Member] + Mon.Status]--;
    cant(b, user, 'status:slp');
  }
  b.s[user + Own.LastUsed] = 0;
  return false;
}
