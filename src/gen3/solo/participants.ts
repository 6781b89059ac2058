// Which of the player's Pokémon have faced each foe, and so share its experience.
import { isAbsent, isDoubles } from '../state/battler.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field } from '../state/offsets.js';
import { Player } from '../state/solo-offsets.js';

export function facedBy(b: Gen3Machine, foe: number): number {
  return b.s[Player.Faced + (foe >> 1)];
}

/** Starts a foe's record afresh with those that are out now. */
export function resetFaced(b: Gen3Machine, foe: number): void {
  let slots = 0;
  for (let p = 0; p < b.s[Field.Positions]; p += 2) if (!isAbsent(b, p)) slots |= 1 << b.s[Active.Slot + p];
  b.s[Player.Faced + (foe >> 1)] = slots;
}

/** Adds the player's Pokémon in this position to every foe's record. */
export function meetFoes(b: Gen3Machine, p: number): void {
  b.s[Player.Faced] |= 1 << b.s[Active.Slot + p];
  if (isDoubles(b)) b.s[Player.Faced + 1] |= 1 << b.s[Active.Slot + p];
}
