// Wrap, Bind, Clamp and Fire Spin. The flag is the user's: its foe cannot move while it lasts.
import { land } from '../moves/attack.js';
import { Strike, type Effect, type Move } from '../rules/rows.js';
import { foeOf, type RedMachine } from '../state/machine.js';
import { activate, cant } from '../state/report.js';
import { end, start } from '../state/volatiles.js';
import { Has, Own, type Side } from '../state/words.js';
import { drawTwoToFive } from './shared.js';

/** `TrappingEffect`. It runs before the accuracy test, so even a miss ends a recharge, and immunity does not free. */
function beginTrapping(b: RedMachine, user: Side, move: Move): void {
  end(b, foeOf(user), Has.Recharge, move.cause);
  start(b, user, Has.Trapping, undefined, move.id);
  b.s[user + Own.LockedTurns] = drawTwoToFive(b, 'trapTurns') - 1;
}

export const trap: Effect = { begin: beginTrapping };

export function checkTrapped(b: RedMachine, user: Side): boolean {
  cant(b, user, 'effect:partiallytrapped');
  return false;
}

/** Deals the last damage again. */
export function continueTrapping(b: RedMachine, user: Side): boolean {
  activate(b, user, 'trapping');
  b.s[user + Own.LockedTurns]--;
  land(b, user, b.rules.plainHit, Strike.Hit);
  return false;
}

/** `CheckNumAttacksLeft`, before the next turn: the last hit still costs a slower foe its move. */
export function releaseSpentTrap(b: RedMachine, side: Side): void {
  if (b.s[side + Own.LockedTurns] === 0) end(b, side, Has.Trapping);
}
