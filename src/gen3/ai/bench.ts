// What the AI knows about its party, for switching and replacing.
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { isAbsent, isDoubles } from '../state/battler.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Party, Stride, Turn } from '../state/offsets.js';
import { cartridgeSlot, cartridgeSlotAt, healthySlots, isPlayedByGame, ownSlots } from '../state/owners.js';
import { allyOf, sideOf } from '../state/positions.js';
import type { MoveRow } from '../state/rows.js';

/** As a party slot: nobody. */
export const NOBODY = -1;

/** A field of the party member in a slot of the position's side. */
export function benched(b: Gen3Machine, p: number, field: Party, slot: number): number {
  return b.s[field + sideOf(p) * PARTY_SIZE + slot];
}

export function benchedMove(b: Gen3Machine, p: number, slot: number, moveSlot: number): MoveRow {
  return b.rules.moves[benched(b, p, Party.Moves + moveSlot * Stride.Party, slot)];
}

/** The slot that the game has chosen to send to a position, or `NOBODY`. It decides before the player does. */
function chosenFor(b: Gen3Machine, p: number): number {
  return isPlayedByGame(b, p) ? b.s[Turn.Incoming + p] - 1 : NOBODY;
}

/** A bit for the slot that is out in a position, and one for the slot that is about to be sent there. */
export function claimedBy(b: Gen3Machine, p: number): number {
  return (1 << b.s[Active.Slot + p]) | ((1 << (chosenFor(b, p) + 1)) >> 1);
}

/** Does this slot of one side have the same number, on the cartridge, as one that a position of either side claims? */
export function seemsClaimedBy(b: Gen3Machine, side: number, slot: number, p: number): boolean {
  const number = cartridgeSlot(b, side, slot);
  return number === cartridgeSlotAt(b, p) || number === cartridgeSlot(b, sideOf(p), chosenFor(b, p));
}

/** The position's partner if it has one in play, and otherwise itself. */
export function partnerOrSelf(b: Gen3Machine, p: number): number {
  return isDoubles(b) && !isAbsent(b, allyOf(p)) ? allyOf(p) : p;
}

/** A bit for each slot that could come in at this position. */
export function unclaimedSlots(b: Gen3Machine, p: number): number {
  const slots = healthySlots(b, sideOf(p)) & ~claimedBy(b, p);
  return isDoubles(b) ? slots & ownSlots(b, p) & ~claimedBy(b, partnerOrSelf(b, p)) : slots;
}
