// Wrap, Bind, Clamp and Fire Spin. The flag is the user's: its foe cannot move while it lasts.
import { countDownHidden, hideCount, countOdds } from '../../core/unseen.js';
import { land } from '../move/hit.js';
import { foeOf, type Gen1Machine } from '../state/machine.js';
import { Active, Field, Has, type Battler } from '../state/offsets.js';
import { activate, cant } from '../state/report.js';
import { hitFor, type Effect, type Move } from '../state/rows.js';
import { end, start } from '../state/volatiles.js';
import { drawTwoToFive } from './shared.js';

const TRAP_ODDS = countOdds(1, [3, 3, 1, 1]);

/** `TrappingEffect`. It runs before the accuracy test, so even a miss ends a recharge, and immunity does not free. */
function beginTrapping(b: Gen1Machine, user: Battler, move: Move): void {
  end(b, foeOf(user), Has.Recharge, move.cause);
  start(b, user, Has.Trapping, undefined, move.id);
  b.s[user + Active.LockedTurns] = hideCount(b, user + Active.TrapOdds, TRAP_ODDS, drawTwoToFive(b, 'trapTurns') - 1);
}

export const trap: Effect = { begin: beginTrapping };

export function checkTrapped(b: Gen1Machine, user: Battler): boolean {
  cant(b, user, 'effect:partiallytrapped');
  return false;
}

/** Deals the last damage again. */
export function continueTrapping(b: Gen1Machine, user: Battler): boolean {
  activate(b, user, 'trapping');
  countDownHidden(b, user + Active.LockedTurns, user + Active.TrapOdds);
  land(b, user, b.rules.plainHit, hitFor(b.s[Field.LastDamage]));
  return false;
}

/** `CheckNumAttacksLeft`, before the next turn: the last hit still costs a slower foe its move. */
export function releaseSpentTrap(b: Gen1Machine, side: Battler): void {
  if (b.s[side + Active.LockedTurns] === 0) end(b, side, Has.Trapping);
}
