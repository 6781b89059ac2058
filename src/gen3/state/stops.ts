// Who is asked at each stop.
import { Action } from '../../core/choice.js';
import { has, isAbsent, unionOf } from './battler.js';
import { Volatile } from './flags.js';
import type { Gen3Machine } from './machine.js';
import { Active, Field, Turn } from './offsets.js';
import { playersPositions } from './owners.js';

export function isLockedIn(b: Gen3Machine, p: number): boolean {
  return has(b, p, Volatile.Locked | Volatile.Recharge);
}

/** Has this position yet to be given an action for the turn? */
export function mustChoose(b: Gen3Machine, p: number): boolean {
  return b.s[Turn.Action + p] === Action.None && !isAbsent(b, p);
}

/** The positions whose players choose at the start of a turn. */
export function positionsToAsk(b: Gen3Machine): number {
  const s = b.s;
  let asked = ((1 << s[Field.Positions]) - 1) & ~s[Field.Absent] & playersPositions(b);
  if ((unionOf(b, Active.Volatiles) & (Volatile.Locked | Volatile.Recharge)) === 0) return asked;
  for (let p = 0; p < s[Field.Positions]; p++) if (isLockedIn(b, p)) asked &= ~(1 << p);
  return asked;
}
