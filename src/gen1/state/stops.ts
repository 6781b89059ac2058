// Who is asked at each stop.
import { has, isLink, type Gen1Machine } from './machine.js';
import { Active, Asked, Battler, Field, Has, Kind } from './offsets.js';

/** The positions that see the menu at the start of a turn, as a mask. */
export function positionsToAsk(b: Gen1Machine): number {
  const s = b.s;
  const p1 = s[Battler.P1 + Active.Flags] & Has.Committed ? 0 : Asked.P1;
  return s[Battler.P2 + Active.Flags] & Has.Committed || s[Field.Kind] !== Kind.Link ? p1 : p1 | Asked.P2;
}

/** The positions whose players must send out another Pokémon, as a mask. */
export function positionsToReplace(b: Gen1Machine): number {
  return (has(b, Battler.P1, Has.NoHp) ? Asked.P1 : 0) | (has(b, Battler.P2, Has.NoHp) && isLink(b) ? Asked.P2 : 0);
}
