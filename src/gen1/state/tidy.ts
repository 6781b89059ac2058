// Forgetting what can no longer affect play, so that the enumerator merges more states.
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { has, isLink, memberAt, selectedMove, type Gen1Machine } from './machine.js';
import { Active, Battler, Field, Has, Party, SideField } from './offsets.js';

function anyRemembers(b: Gen1Machine, moves: number): boolean {
  for (let at = moves; at < moves + MOVE_SLOTS; at++) if (b.rules.moves[b.s[at]].remembersDamage) return true;
  return false;
}

/** Mimic, Transform and Mirror Move only pass on moves that are already in the battle. */
function mayReadLastDamage(b: Gen1Machine, side: Battler): boolean {
  if (has(b, side, Has.Trapping | Has.Bide) || selectedMove(b, side).remembersDamage) return true;
  const mayLevelUp = side === Battler.P1 && !isLink(b);
  for (let slot = 0; slot < b.s[side + SideField.PartySize]; slot++) {
    const mon = memberAt(side, slot);
    if (anyRemembers(b, mon + Party.Moves)) return true;
    if (mayLevelUp && b.rules.species[b.s[mon + Party.Species]].learnsToRemember) return true;
  }
  return anyRemembers(b, side + Active.Moves);
}

export function tidy(b: Gen1Machine): void {
  if (b.s[Field.LastDamage] === 0 || mayReadLastDamage(b, Battler.P1) || mayReadLastDamage(b, Battler.P2)) return;
  b.s[Field.LastDamage] = 0;
}
