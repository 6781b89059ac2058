// Short ways to report the commonest events. Each does nothing when nobody listens.
import type { Cause, Glitch, Verdict } from '../../core/events.js';
import type { Position } from '../../core/vocabulary.js';
import { slotOfMember, type RedMachine } from './machine.js';
import { positionOf } from './names.js';
import type { Side } from './words.js';

/** The fields by which an event names a party member. */
export function member(side: Side, mon: number): { position: Position; slot: number } {
  return { position: positionOf(side), slot: slotOfMember(side, mon) + 1 };
}

export function verdict(b: RedMachine, type: Verdict, side: Side): void {
  b.events?.push({ type, position: positionOf(side) });
}

/** A move came to nothing at `side`, and the game says so in words that are not a verdict's. */
export function blocked(b: RedMachine, side: Side, cause?: Cause): void {
  b.events?.push({ type: 'blocked', position: positionOf(side), cause });
}

export function cant(b: RedMachine, side: Side, cause: Cause): void {
  b.events?.push({ type: 'cant', position: positionOf(side), cause });
}

export function activate(b: RedMachine, side: Side, effect: string): void {
  b.events?.push({ type: 'activate', position: positionOf(side), effect });
}

export function glitch(b: RedMachine, side: Side, kind: Glitch, detail: string): void {
  b.events?.push({ type: 'glitch', position: positionOf(side), glitch: kind, detail });
}
