// Thrash and Petal Dance.
import { pick } from '../../core/chance.js';
import { countDownHidden, hideCount, evenOdds } from '../../core/unseen.js';
import { attack } from '../move/hit.js';
import { selectedMove, type Gen1Machine } from '../state/machine.js';
import { Active, Has, type Battler } from '../state/offsets.js';
import { activate } from '../state/report.js';
import type { Effect, Move } from '../state/rows.js';
import { end, start } from '../state/volatiles.js';
import { becomeConfused } from './confusion.js';

const THRASH_ODDS = evenOdds(2, 3);

/** `ThrashPetalDanceEffect`. The user is locked in before the accuracy test, so even by a miss. */
function beginThrash(b: Gen1Machine, user: Battler, move: Move): void {
  start(b, user, Has.Thrash, undefined, move.id);
  b.s[user + Active.LockedTurns] = hideCount(b, user + Active.ThrashOdds, THRASH_ODDS, 2 + pick(b, 'thrashTurns', 2));
}

export const thrash: Effect = { begin: beginThrash };

/** The confusion is drawn before the last attack, not after it. */
export function continueThrash(b: Gen1Machine, user: Battler): boolean {
  activate(b, user, 'lockedmove');
  const isLast = countDownHidden(b, user + Active.LockedTurns, user + Active.ThrashOdds) === 0;
  if (isLast) becomeConfused(b, user, 'effect:lockedmove');
  attack(b, user, selectedMove(b, user));
  if (isLast) end(b, user, Has.Thrash);
  return false;
}
