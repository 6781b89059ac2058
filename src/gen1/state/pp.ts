// A Pokémon's PP is a word with a byte for each move: PP Ups in the top two bits, and PP below them.
// The game counts on the whole byte, so spending from 0 gives 63 and borrows a PP Up.
import { isComputer, type Gen1Machine } from './machine.js';
import { Active, Has, Party, SideField, type Battler } from './offsets.js';

export const enum PpByte {
  Left = 63,
  UpsShift = 6,
}

export function ppByte(word: number, slot: number): number {
  return (word >> (8 * slot)) & 255;
}

export function ppLeft(word: number, slot: number): number {
  return (word >> (8 * slot)) & PpByte.Left;
}

export function ppUps(word: number, slot: number): number {
  return ppByte(word, slot) >> PpByte.UpsShift;
}

export function withPpByte(word: number, slot: number, byte: number): number {
  return (word & ~(255 << (8 * slot))) | ((byte & 255) << (8 * slot));
}

/** `GetMaxPP`. Each PP Up adds a fifth, but at most 7. */
export function maxPp(basePp: number, ups: number): number {
  return Math.min(basePp + ups * Math.min(Math.floor(basePp / 5), 7), PpByte.Left);
}

/** The word without any PP that it has past the first `count` slots. */
export function ppOfFirst(word: number, count: number): number {
  return word & (-1 >>> (32 - 8 * count));
}

/** A bit for each slot with PP left. Adding 63 to a count carries into bit 6 unless it is 0; the product gathers those. */
export function slotsWithPp(word: number): number {
  const carries = (((word & 0x3f3f3f3f) + 0x3f3f3f3f) >> 6) & 0x01010101;
  return Math.imul(carries, 0x01020408) >> 24;
}

function changed(word: number, slot: number, change: number): number {
  return withPpByte(word, slot, (word >> (8 * slot)) + change);
}

/** `DecrementPP`. The slot under the cursor pays, whichever move is used. */
export function spendPp(b: Gen1Machine, side: Battler): void {
  if (isComputer(b, side)) return;
  const s = b.s;
  const pp = changed(s[side + Active.Pp], s[side + SideField.Cursor], -1);
  s[side + Active.Pp] = pp;
  if ((s[side + Active.Flags] & Has.Transform) === 0) s[s[side + SideField.Member] + Party.Pp] = pp;
}

/** `IncrementMovePP`, before a called move pays. It forgets Transform, so the party gains PP that it never spent. */
export function refundPp(b: Gen1Machine, side: Battler): void {
  if (isComputer(b, side)) return;
  const s = b.s;
  const slot = s[side + SideField.Cursor];
  const mon = s[side + SideField.Member];
  s[side + Active.Pp] = changed(s[side + Active.Pp], slot, 1);
  if (s[mon + Party.Moves + slot] !== 0) s[mon + Party.Pp] = changed(s[mon + Party.Pp], slot, 1);
}
