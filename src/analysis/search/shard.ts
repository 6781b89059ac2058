// The pieces that advice is split into. Each depends on nothing but the position, so that any thread can do it.
import type { Side } from '../../core/vocabulary.js';
import type { Pair } from '../joint.js';
import type { Stakes } from '../strategy/stakes.js';
import type { Strategy } from '../strategy/strategy.js';

export interface Shard {
  readonly side: Side;
  /** The choices to rank. */
  readonly pairs: readonly Pair[];
  readonly stakes: Stakes;
  /** What a solve has already learnt of this fight. */
  readonly strategy?: Strategy | undefined;
  readonly seed: number;
  readonly iterations: number;
  /** When to stop short, by `Date.now`. */
  readonly deadline: number;
  /** It plays each choice out once however late it is, so that there is something to rank by. */
  readonly isFirst: boolean;
}

/** How one playout ended. */
export interface Playout {
  /** How far the goal was met, from 0 to 1. */
  readonly met: number;
  /** Decides between choices that meet it equally often. */
  readonly reward: number;
}

/** What a shard's playouts came to, with an entry in each list for each of the side's choices. */
export interface Findings {
  readonly iterations: number;
  readonly playouts: number;
  readonly met: readonly number[];
  readonly rewards: readonly number[];
}

/** Plays every choice out with the same luck, round after round, while `goesOn` and there is time. */
export function playRounds(
  { pairs, deadline, isFirst }: Shard,
  nextLuck: () => number,
  playOut: (pair: Pair, luck: number) => Playout,
  goesOn: (rounds: number) => boolean,
): Omit<Findings, 'iterations'> {
  const [met, rewards] = [pairs.map(() => 0), pairs.map(() => 0)];
  let playouts = 0;
  for (; goesOn(playouts); playouts++) {
    const luck = nextLuck();
    const round: Playout[] = [];
    for (const pair of pairs) {
      if ((playouts > 0 || !isFirst) && Date.now() > deadline) return { playouts, met, rewards };
      round.push(playOut(pair, luck));
    }
    round.forEach((played, index) => {
      met[index] += played.met;
      rewards[index] += played.reward;
    });
  }
  return { playouts, met, rewards };
}
