// Forgetting what can no longer affect play, so that the enumerator merges more states.
import { MOVE_SLOTS } from '../core/vocabulary.js';
import { has, isLink, memberAt, selectedMove, type RedMachine } from './state/machine.js';
import { At, Has, Mon, Own, Side } from './state/words.js';

function anyRemembers(b: RedMachine, moves: number): boolean {
  for (let at = moves; at < moves + MOVE_SLOTS; at++) if (b.rules.moves[b.s[at]].remembersDamage) return true;
  return false;
}

/** Mimic, Transform and Mirror Move only pass on moves that are already in the battle. */
function mayReadLastDamage(b: RedMachine, side: Side): boolean {
  if (has(b, side, Has.Trapping | Has.Bide) || selectedMove(b, side).remembersDamage) return true;
  const mayLevelUp = side === Side.P1 && !isLink(b);
  for (let slot = 0; slot < b.s[side + Own.PartySize]; slot++) {
    const mon = memberAt(side, slot);
    if (anyRemembers(b, mon + Mon.Moves)) return true;
    if (mayLevelUp && b.rules.species[b.s[mon + Mon.Species]].learnsToRemember) return true;
  }
  return anyRemembers(b, side + Own.Moves);
}

export function tidy(b: RedMachine): void {
  if (b.s[At.LastDamage] === 0 || mayReadLastDamage(b, Side.P1) || mayReadLastDamage(b, Side.P2)) return;
  b.s[At.LastDamage] = 0;
}
