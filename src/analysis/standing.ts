// Who is on the field, and who can still fight.
import type { Machine } from '../core/machine.js';
import { PARTY_SIZE } from '../core/vocabulary.js';

export function isDoubles(b: Machine): boolean {
  return b.engine.activeSlot(b, 2) >= 0;
}

export function isStanding(b: Machine, position: number): boolean {
  const slot = b.engine.activeSlot(b, position);
  return slot >= 0 && b.engine.hp(b, position & 1, slot) > 0;
}

/** How many of a side's Pokémon can fight. The player's partner's do not count. */
export function countStanding(b: Machine, side: number): number {
  const size = side === 0 ? b.engine.ownCount(b, 0) : PARTY_SIZE;
  let count = 0;
  for (let slot = 0; slot < size; slot++) if (b.engine.hp(b, side, slot) > 0) count++;
  return count;
}

/** A bit for each of a side's first `size` slots that has no HP. */
export function faintedMask(b: Machine, side: number, size: number): number {
  let mask = 0;
  for (let slot = 0; slot < size; slot++) if (b.engine.hp(b, side, slot) === 0) mask |= 1 << slot;
  return mask;
}
