// Whose Pokémon stand in a position. A side usually has one trainer. When two share it, their parties follow one
// another in its slots, and each plays one position with their own Pokémon alone.
import { PARTY_SIZE, SHARED_PARTY_SIZE } from '../../core/vocabulary.js';
import type { Gen3Machine } from './machine.js';
import { Active, Field, Kind, Party, SideField } from './offsets.js';
import { isOnP2, sideOf } from './positions.js';

const ALL_MEMBERS = (1 << PARTY_SIZE) - 1;

export function isShared(b: Gen3Machine, side: number): boolean {
  return b.s[SideField.SecondParty + side] !== 0;
}

/** Is one of the game's trainers fighting beside the player? */
export function hasPartner(b: Gen3Machine): boolean {
  return isShared(b, 0);
}

/** The first slot of the trainer who plays this position. */
export function firstOwnSlot(b: Gen3Machine, p: number): number {
  return p < 2 ? 0 : b.s[SideField.SecondParty + sideOf(p)];
}

/** A bit for each slot that belongs to the trainer who plays this position, filled or not. */
export function ownSlots(b: Gen3Machine, p: number): number {
  const first = (1 << b.s[SideField.SecondParty + sideOf(p)]) - 1;
  return p < 2 && first !== 0 ? first : ALL_MEMBERS ^ first;
}

/** How many Pokémon the side's first trainer has. */
export function ownCount(b: Gen3Machine, side: number): number {
  if (isShared(b, side)) return b.s[SideField.SecondParty + side];
  let count = 0;
  while (count < PARTY_SIZE && b.s[Party.Species + side * PARTY_SIZE + count] !== 0) count++;
  return count;
}

/** A bit for each of three HP words that is not 0, taken from the sign of its negative so as not to branch. */
function healthyThree(b: Gen3Machine, at: number): number {
  const s = b.s;
  return ((0 - s[at]) >>> 31) | (((0 - s[at + 1]) >>> 31) << 1) | (((0 - s[at + 2]) >>> 31) << 2);
}

/** A bit for each of the side's slots that has HP, whoever owns it. */
export function healthySlots(b: Gen3Machine, side: number): number {
  const first = Party.Hp + side * PARTY_SIZE;
  return healthyThree(b, first) | (healthyThree(b, first + 3) << 3);
}

/**
 * A slot as the cartridge numbers it, for the rules that compare one side's slots with the other's. There a second
 * trainer's Pokémon always start at the fourth place.
 */
export function cartridgeSlot(b: Gen3Machine, side: number, slot: number): number {
  const second = b.s[SideField.SecondParty + side];
  return second === 0 || slot < second ? slot : slot - second + SHARED_PARTY_SIZE;
}

export function cartridgeSlotAt(b: Gen3Machine, p: number): number {
  return cartridgeSlot(b, sideOf(p), b.s[Active.Slot + p]);
}

/** Is this the Pokémon of a trainer that the player is fighting, or a wild one? */
export function isGameOpponent(b: Gen3Machine, p: number): boolean {
  return isOnP2(p) && b.s[Field.Kind] !== Kind.Link;
}

export function isPlayedByGame(b: Gen3Machine, p: number): boolean {
  return isGameOpponent(b, p) || (p === 2 && hasPartner(b));
}

/** A bit for each position that a person plays. */
export function playersPositions(b: Gen3Machine): number {
  if (b.s[Field.Kind] === Kind.Link) return 0b1111;
  return hasPartner(b) ? 0b0001 : 0b0101;
}
