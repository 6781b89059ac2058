// Short ways to report the commonest events. Each does nothing when nobody listens.
import type { Cause, Glitch, Verdict } from '../../core/events.js';
import type { Position } from '../../core/vocabulary.js';
import { slotOfMember, type Gen1Machine } from './machine.js';
import { positionOf } from './names.js';
import type { Battler } from './offsets.js';

/** The fields by which an event names a party member. */
export function member(side: Battler, mon: number): { position: Position; slot: number } {
  return { position: positionOf(side), slot: slotOfMember(side, mon) + 1 };
}

export function verdict(b: Gen1Machine, type: Verdict, side: Battler): void {
  b.events?.push({ type, position: positionOf(side) });
}

/** A move came to nothing at `side`, and the game says so in words that are not a verdict's. */
export function blocked(b: Gen1Machine, side: Battler, cause?: Cause): void {
  b.events?.push({ type: 'blocked', position: positionOf(side), cause });
}

export function cant(b: Gen1Machine, side: Battler, cause: Cause): void {
  b.events?.push({ type: 'cant', position: positionOf(side), cause });
}

export function activate(b: Gen1Machine, side: Battler, effect: string): void {
  b.events?.push({ type: 'activate', position: positionOf(side), effect });
}

export function glitch(b: Gen1Machine, side: Battler, kind: Glitch, detail: string): void {
  b.events?.push({ type: 'glitch', position: positionOf(side), glitch: kind, detail });
}
