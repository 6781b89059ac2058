// Giving and curing the lasting statuses.
import { drawTable, pickFrom, REDRAW } from '../../core/chance.js';
import type { Cause } from '../../core/events.js';
import { evenOdds, hideCount, type CountOdds } from '../../core/unseen.js';
import type { Gen1Machine } from './machine.js';
import { statusName } from './names.js';
import { Active, Party, SideField, Status, type Battler } from './offsets.js';
import { blocked, member } from './report.js';
import { applyStatusPenalty } from './stats.js';

/** The turns of sleep, less one. */
const SLEEP_DRAW = drawTable(256, 8, (turns) => (turns === 0 ? REDRAW : turns - 1));
const SLEEP_ODDS = evenOdds(1, Status.Sleep);

function report(b: Gen1Machine, type: 'status' | 'cure', side: Battler, mon: number, cause?: Cause): void {
  const status = statusName(b.s[mon + Party.Status]);
  if (status !== null) b.events?.push({ type, ...member(side, mon), status, cause });
}

/** Changes the status byte with no event, as counting down sleep and fainting do. */
export function writeStatus(b: Gen1Machine, side: Battler, status: number, sleepOdds: CountOdds = 0): void {
  const s = b.s;
  s[s[side + SideField.Member] + Party.SleepOdds] = sleepOdds;
  s[s[side + SideField.Member] + Party.Status] = status;
  s[side + Active.Flags] = (s[side + Active.Flags] & ~Status.Any) | status;
}

/** Leaves the stats as burn or paralysis made them. */
export function cureMember(b: Gen1Machine, side: Battler, mon: number, cause?: Cause): void {
  if (b.events !== null) report(b, 'cure', side, mon, cause);
  if (mon === b.s[side + SideField.Member]) writeStatus(b, side, Status.None);
  else b.s[mon + Party.Status] = b.s[mon + Party.SleepOdds] = 0;
}

export function cure(b: Gen1Machine, side: Battler, cause?: Cause): void {
  cureMember(b, side, b.s[side + SideField.Member], cause);
}

/** Whether a pack keeps this status away, which is then reported. */
function packBlocksStatus(b: Gen1Machine, target: Battler, status: number, source: Battler): boolean {
  const cause = b.rules.hooks.blocksStatus?.(b, target, status, source) ?? null;
  if (cause !== null) blocked(b, target, cause);
  return cause !== null;
}

/** Replaces any status that it has, and applies the new one's penalty. For sleep, `status` is the number of turns. */
export function setStatus(b: Gen1Machine, target: Battler, status: number, source: Battler, cause?: Cause): void {
  cure(b, target, cause);
  writeStatus(b, target, status);
  applyStatusPenalty(b, target);
  if (b.events !== null) report(b, 'status', target, b.s[target + SideField.Member], cause);
  b.rules.hooks.onStatus?.(b, target, status, source);
}

/** Puts it to sleep for a number of turns that was drawn evenly, and that nobody is told. */
export function setDrawnSleep(b: Gen1Machine, target: Battler, turns: number, source: Battler, cause?: Cause): void {
  setStatus(b, target, turns, source, cause);
  const mon = b.s[target + SideField.Member];
  // A pack may have woken it at once.
  if (b.s[mon + Party.Status] !== turns) return;
  writeStatus(b, target, hideCount(b, mon + Party.SleepOdds, SLEEP_ODDS, turns), SLEEP_ODDS);
}

/** Gives a status unless a pack prevents it, and says whether it did. Sleep's length is drawn here. */
export function inflict(b: Gen1Machine, target: Battler, status: Status, source: Battler, cause?: Cause): boolean {
  if (packBlocksStatus(b, target, status, source)) return false;
  if (status === Status.Sleep) setDrawnSleep(b, target, pickFrom(b, 'sleepTurns', SLEEP_DRAW) + 1, source, cause);
  else setStatus(b, target, status, source, cause);
  return true;
}
