// What the AI knows about its party, for switching and replacing.
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { isAbsent, isDoubles } from '../state/battler.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Party, Stride, Turn } from '../state/offsets.js';
import { allyOf, isOnP2 } from '../state/positions.js';
import type { MoveRow } from '../state/rows.js';

/** As a party slot: nobody. */
export const NOBODY = -1;

/** A field of the party member in one of the trainer's slots. */
export function benched(b: Gen3Machine, field: Party, slot: number): number {
  return b.s[field + PARTY_SIZE + slot];
}

export function benchedMove(b: Gen3Machine, slot: number, moveSlot: number): MoveRow {
  return b.rules.moves[benched(b, Party.Moves + moveSlot * Stride.Party, slot)];
}

/** A bit for the slot that is out in a position, and one for the slot that the trainer is about to send there. */
export function claimedBy(b: Gen3Machine, p: number): number {
  const incoming = isOnP2(p) ? (1 << b.s[Turn.Incoming + p]) >> 1 : 0;
  return (1 << b.s[Active.Slot + p]) | incoming;
}

/** The position's partner if it has one in play, and otherwise itself. */
export function partnerOrSelf(b: Gen3Machine, p: number): number {
  return isDoubles(b) && !isAbsent(b, allyOf(p)) ? allyOf(p) : p;
}

/** A bit for each of the trainer's slots that has HP. */
export function healthySlots(b: Gen3Machine): number {
  let slots = 0;
  for (let slot = 0; slot < PARTY_SIZE; slot++) if (benched(b, Party.Hp, slot) !== 0) slots |= 1 << slot;
  return slots;
}

/** A bit for each slot that could come in at this position. */
export function unclaimedSlots(b: Gen3Machine, p: number): number {
  return healthySlots(b) & ~claimedBy(b, p) & ~claimedBy(b, partnerOrSelf(b, p));
}
