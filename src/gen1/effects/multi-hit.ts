// Attacks that hit several times, all for the damage of the first. `TwoToFiveAttacksEffect`.
import { meanDamage } from '../moves/estimate.js';
import type { Effect, Move } from '../rules/rows.js';
import type { RedMachine } from '../state/machine.js';
import type { Side } from '../state/words.js';
import { mayPoison } from './poison.js';
import { drawTwoToFive } from './shared.js';

const MEAN_HITS = 3;

function countHits(b: RedMachine, _user: Side, move: Move): number {
  return move.amount || drawTwoToFive(b, 'hits');
}

export const multiHit: Effect = {
  hits: countHits,
  estimate: (b, user, move) => meanDamage(b, user, move, move.amount || MEAN_HITS),
};

/** Only its last hit can poison. */
export const twineedle: Effect = { ...multiHit, secondary: mayPoison, needs: ['chance'] };
