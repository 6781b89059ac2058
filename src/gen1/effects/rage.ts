// Rage, which lasts until its user leaves. `buildRage` in `moves/attack.ts` raises its Attack.
import { stagedAccuracy } from '../moves/accuracy.js';
import { attack } from '../moves/attack.js';
import { announce } from '../moves/use.js';
import type { Effect, Move } from '../rules/rows.js';
import { has, selectedMove, type RedMachine } from '../state/machine.js';
import { start } from '../state/volatiles.js';
import { Has, Loaded, Own, type Side } from '../state/words.js';

/** `RageEffect`. The accuracy that this hit had is where the next turn's starts from. */
function beginRage(b: RedMachine, user: Side, move: Move): void {
  if (has(b, user, Has.Rage)) return;
  b.s[user + Own.WornAccuracy] = has(b, user, Has.XAccuracy) ? move.accuracy : stagedAccuracy(b, user, move);
  start(b, user, Has.Rage);
}

export const rage: Effect = { onHit: beginRage };

/** The move is never loaded again, so once its user has hit itself, Rage keeps that attack's power of 40. */
export function continueRage(b: RedMachine, user: Side): boolean {
  const move = selectedMove(b, user);
  announce(b, user, move, 'effect:rage');
  attack(b, user, b.s[user + Own.Loaded] === Loaded.SelfHit ? b.rules.plainHit : move);
  return false;
}
