// Which of the player's Pokémon have faced each foe, and so share its experience.
import { isAbsent, isDoubles } from '../battler.js';
import type { Emerald } from '../machine.js';
import { Field, Mon } from '../state.js';
import { Player } from './state.js';

export function facedBy(b: Emerald, foe: number): number {
  return b.s[Player.Faced + (foe >> 1)];
}

/** Starts a foe's record afresh with those that are out now. */
export function resetFaced(b: Emerald, foe: number): void {
  let slots = 0;
  for (let p = 0; p < b.s[Field.Positions]; p += 2) if (!isAbsent(b, p)) slots |= 1 << b.s[Mon.Slot + p];
  b.s[Player.Faced + (foe >> 1)] = slots;
}

/** Adds the player's Pokémon in this position to every foe's record. */
export function meetFoes(b: Emerald, p: number): void {
  b.s[Player.Faced] |= 1 << b.s[Mon.Slot + p];
  if (isDoubles(b)) b.s[Player.Faced + 1] |= 1 << b.s[Mon.Slot + p];
}
