// Attacks that hit several times, all for the damage of the first. `TwoToFiveAttacksEffect`.
import { meanDamage } from '../damage/estimate.js';
import type { Gen1Machine } from '../state/machine.js';
import type { Battler } from '../state/offsets.js';
import type { Effect, Move } from '../state/rows.js';
import { mayPoison } from './poison.js';
import { drawTwoToFive } from './shared.js';

const MEAN_HITS = 3;

function countHits(b: Gen1Machine, _user: Battler, move: Move): number {
  return move.amount || drawTwoToFive(b, 'hits');
}

export const multiHit: Effect = {
  hits: countHits,
  estimate: (b, user, move) => meanDamage(b, user, move, move.amount || MEAN_HITS),
};

/** Only its last hit can poison. */
export const twineedle: Effect = { ...multiHit, secondary: mayPoison, needs: ['chance'] };
