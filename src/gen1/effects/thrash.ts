// Thrash and Petal Dance.
import { pick } from '../../core/chance.js';
import { attack } from '../moves/attack.js';
import type { Effect, Move } from '../rules/rows.js';
import { selectedMove, type RedMachine } from '../state/machine.js';
import { activate } from '../state/report.js';
import { end, start } from '../state/volatiles.js';
import { Has, Own, type Side } from '../state/words.js';
import { becomeConfused } from './confusion.js';

/** `ThrashPetalDanceEffect`. The user is locked in before the accuracy test, so even by a miss. */
function beginThrash(b: RedMachine, user: Side, move: Move): void {
  start(b, user, Has.Thrash, undefined, move.id);
  b.s[user + Own.LockedTurns] = 2 + pick(b, 'thrashTurns', 2);
}

export const thrash: Effect = { begin: beginThrash };

/** The confusion is drawn before the last attack, not after it. */
export function continueThrash(b: RedMachine, user: Side): boolean {
  activate(b, user, 'lockedmove');
  const isLast = --b.s[user + Own.LockedTurns] === 0;
  if (isLast) becomeConfused(b, user, 'effect:lockedmove');
  attack(b, user, selectedMove(b, user));
  if (isLast) end(b, user, Has.Thrash);
  return false;
}
