// Giving and curing the lasting statuses.
import type { Cause } from '../../core/events.js';
import type { RedMachine } from './machine.js';
import { statusName } from './names.js';
import { member } from './report.js';
import { Mon, Own, Status, type Side } from './words.js';

function report(b: RedMachine, type: 'status' | 'cure', side: Side, mon: number, cause?: Cause): void {
  const status = statusName(b.s[mon + Mon.Status]);
  if (status !== null) b.events?.push({ type, ...member(side, mon), status, cause });
}

/** Leaves the stats as burn or paralysis made them. */
export function cureMember(b: RedMachine, side: Side, mon: number, cause?: Cause): void {
  if (b.events !== null) report(b, 'cure', side, mon, cause);
  b.s[mon + Mon.Status] = Status.None;
}

export function cure(b: RedMachine, side: Side, cause?: Cause): void {
  cureMember(b, side, b.s[side + Own.Member], cause);
}

/** Replaces any status that it has. For sleep, `status` is the number of turns. */
export function setStatus(b: RedMachine, side: Side, status: number, cause?: Cause): void {
  const mon = b.s[side + Own.Member];
  cureMember(b, side, mon, cause);
  b.s[mon + Mon.Status] = status;
  if (b.events !== null) report(b, 'status', side, mon, cause);
}
