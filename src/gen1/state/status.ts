// Giving and curing the lasting statuses.
import { drawTable, pickFrom, REDRAW } from '../../core/chance.js';
import type { Cause } from '../../core/events.js';
import type { RedMachine } from './machine.js';
import { statusName } from './names.js';
import { blocked, member } from './report.js';
import { applyStatusPenalty } from './stats.js';
import { Mon, Own, Status, type Side } from './words.js';

/** The turns of sleep, less one. */
const SLEEP_DRAW = drawTable(256, 8, (turns) => (turns === 0 ? REDRAW : turns - 1));

function report(b: RedMachine, type: 'status' | 'cure', side: Side, mon: number, cause?: Cause): void {
  const status = statusName(b.s[mon + Mon.Status]);
  if (status !== null) b.events?.push({ type, ...member(side, mon), status, cause });
}

/** Changes the status byte with no event, as counting down sleep and fainting do. */
export function writeStatus(b: RedMachine, side: Side, status: number): void {
  const s = b.s;
  s[s[side + Own.Member] + Mon.Status] = status;
  s[side + Own.Flags] = (s[side + Own.Flags] & ~Status.Any) | status;
}

/** Leaves the stats as burn or paralysis made them. */
export function cureMember(b: RedMachine, side: Side, mon: number, cause?: Cause): void {
  if (b.events !== null) report(b, 'cure', side, mon, cause);
  if (mon === b.s[side + Own.Member]) writeStatus(b, side, Status.None);
  else b.s[mon + Mon.Status] = Status.None;
}

export function cure(b: RedMachine, side: Side, cause?: Cause): void {
  cureMember(b, side, b.s[side + Own.Member], cause);
}

/** Whether a pack keeps this status away, which is then reported. */
function packBlocksStatus(b: RedMachine, target: Side, status: number, source: Side): boolean {
  const cause = b.rules.hooks.blocksStatus?.(b, target, status, source) ?? null;
  if (cause !== null) blocked(b, target, cause);
  return cause !== null;
}

/** Replaces any status that it has, and applies the new one's penalty. For sleep, `status` is the number of turns. */
export function setStatus(b: RedMachine, target: Side, status: number, source: Side, cause?: Cause): void {
  cure(b, target, cause);
  writeStatus(b, target, status);
  applyStatusPenalty(b, target);
  if (b.events !== null) report(b, 'status', target, b.s[target + Own.Member], cause);
  b.rules.hooks.onStatus?.(b, target, status, source);
}

/** Gives a status unless a pack prevents it, and says whether it did. Sleep's length is drawn here. */
export function inflict(b: RedMachine, target: Side, status: Status, source: Side, cause?: Cause): boolean {
  if (packBlocksStatus(b, target, status, source)) return false;
  setStatus(b, target, status === Status.Sleep ? pickFrom(b, 'sleepTurns', SLEEP_DRAW) + 1 : status, source, cause);
  return true;
}
