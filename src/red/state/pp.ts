// A Pokémon's PP is a word with a byte for each move: PP Ups in the top two bits, and PP below them.
// The game counts on the whole byte, so spending from 0 gives 63 and borrows a PP Up.
import { has, isComputer, type RedMachine } from './machine.js';
import { Has, Mon, Own, type Side } from './words.js';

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

/** `GetMaxPP`. */
export function maxPp(basePp: number, ups: number): number {
  return Math.min(basePp + ups * Math.min(Math.floor(basePp / 5), 7), PpByte.Left);
}

function addPp(b: RedMachine, at: number, slot: number, change: number): void {
  b.s[at] = withPpByte(b.s[at], slot, ppByte(b.s[at], slot) + change);
}

/** `DecrementPP`. The slot under the cursor pays, whichever move is used. */
export function spendPp(b: RedMachine, side: Side): void {
  if (isComputer(b, side)) return;
  const slot = b.s[side + Own.Cursor];
  addPp(b, side + Own.Pp, slot, -1);
  if (!has(b, side, Has.Transform)) addPp(b, b.s[side + Own.Member] + Mon.Pp, slot, -1);
}

/** `IncrementMovePP`, before a called move pays. It forgets Transform, so the party gains PP that it never spent. */
export function refundPp(b: RedMachine, side: Side): void {
  if (isComputer(b, side)) return;
  const slot = b.s[side + Own.Cursor];
  addPp(b, side + Own.Pp, slot, 1);
  addPp(b, b.s[side + Own.Member] + Mon.Pp, slot, 1);
}
