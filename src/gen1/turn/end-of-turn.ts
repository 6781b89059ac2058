// The end of a turn. Poison and Leech Seed strike earlier, after each move: see `move/end.ts`.
import { Stop } from '../../core/machine.js';
import { dropLateFlinch } from '../effects/flinch-recharge.js';
import { releaseSpentTrap } from '../effects/trapping.js';
import { BOTH_SIDES, waitFor, type Gen1Machine } from '../state/machine.js';
import { Active, Battler, Field, Has } from '../state/offsets.js';
import { positionsToAsk } from '../state/stops.js';

/** Stops for the next turn's choices. */
export function awaitTurn(b: Gen1Machine): void {
  const s = b.s;
  if ((s[Battler.P1 + Active.Flags] | s[Battler.P2 + Active.Flags]) & (Has.Flinch | Has.Trapping)) {
    for (const side of BOTH_SIDES) {
      releaseSpentTrap(b, side);
      dropLateFlinch(b, side);
    }
  }
  s[Field.Progress] = 0;
  waitFor(b, Stop.Turn, positionsToAsk(b));
}
