// Events that many rules report. Each builds nothing unless someone listens.
import type { Cause, Verdict } from '../../core/events.js';
import { POSITIONS, SIDES, type Position } from '../../core/vocabulary.js';
import type { Gen3Machine } from './machine.js';
import { Active } from './offsets.js';

/** The fields that say why something happened to `p`, leaving out what goes without saying. */
export function because(p: number, cause?: Cause, source = p): { cause?: Cause; source?: Position } {
  if (source === p) return cause === undefined ? {} : { cause };
  return cause === undefined ? { source: POSITIONS[source] } : { cause, source: POSITIONS[source] };
}

/** The fields that name the party member in a position. */
export function member(b: Gen3Machine, p: number): { position: Position; slot: number } {
  return { position: POSITIONS[p], slot: b.s[Active.Slot + p] + 1 };
}

export function reportVerdict(b: Gen3Machine, verdict: Verdict, p: number): void {
  b.events?.push({ type: verdict, position: POSITIONS[p] });
}

export function reportBlocked(b: Gen3Machine, p: number, cause: Cause, source = p): void {
  b.events?.push({ type: 'blocked', position: POSITIONS[p], ...because(p, cause, source) });
}

export function reportCant(b: Gen3Machine, p: number, cause: Cause, move?: string): void {
  b.events?.push({ type: 'cant', position: POSITIONS[p], cause, ...(move && { move }) });
}

export function reportActivation(
  b: Gen3Machine,
  p: number,
  effect: string,
  detail?: string | number,
  source = p,
): void {
  b.events?.push({
    type: 'activate',
    position: POSITIONS[p],
    effect,
    ...because(p, undefined, source),
    ...(detail !== undefined && { detail }),
  });
}

export function reportSide(
  b: Gen3Machine,
  type: 'fieldstart' | 'fieldend',
  side: number,
  effect: string,
  cause?: Cause,
): void {
  b.events?.push({ type, side: SIDES[side], effect, ...(cause && { cause }) });
}
