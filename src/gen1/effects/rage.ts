// Rage, which lasts until its user leaves. `buildRage` in `move/hit.ts` raises its Attack.
import { stagedAccuracy } from '../damage/odds.js';
import { attack } from '../move/hit.js';
import { announce } from '../move/use.js';
import { has, selectedMove, type Gen1Machine } from '../state/machine.js';
import { Active, Has, Loaded, SideField, type Battler } from '../state/offsets.js';
import type { Effect, Move } from '../state/rows.js';
import { start } from '../state/volatiles.js';

/** `RageEffect`. The accuracy that this hit had is where the next turn's starts from. */
function beginRage(b: Gen1Machine, user: Battler, move: Move): void {
  if (has(b, user, Has.Rage)) return;
  b.s[user + Active.LockedAccuracy] = has(b, user, Has.XAccuracy) ? move.accuracy : stagedAccuracy(b, user, move);
  start(b, user, Has.Rage);
}

export const rage: Effect = { onHit: beginRage };

/** The move is never loaded again, so once its user has hit itself, Rage keeps that attack's power of 40. */
export function continueRage(b: Gen1Machine, user: Battler): boolean {
  const move = selectedMove(b, user);
  announce(b, user, move, 'effect:rage');
  attack(b, user, b.s[user + SideField.Loaded] === Loaded.SelfHit ? b.rules.plainHit : move);
  return false;
}
