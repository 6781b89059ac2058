// The odds of a way to play, from battles that it was never trained on.
import type { Simulation } from '../sim/simulation.js';
import { addTallies, type Tally } from '../sim/tally.js';
import type { Allowance } from '../strategy/training.js';
import type { Budget } from './budget.js';
import { doJobs, type Work } from './jobs.js';

const FEWEST_BATTLES = 200;
const MOST_BATTLES = 10_000;
/** Battles are played in batches of about this many turns, whatever the number of threads. */
const BATCH_TURNS = 20_000;

/** Plays `battles` battles from number `first`, shared among the threads. */
export function* playBattles(simulation: Simulation, first: number, battles: number, threads: number): Work<Tally> {
  const edge = (part: number): number => first + Math.floor((battles * part) / threads);
  const parts = Array.from({ length: threads }, (_, part) => ({
    simulation,
    first: edge(part),
    battles: edge(part + 1) - edge(part),
  }));
  return (yield* doJobs('play', parts)).reduce(addTallies);
}

/** As many of the simulation's battles as the allowance has room for, so that `simulate` gives the same tally. */
export function* measure(simulation: Simulation, allowance: Allowance, budget: Budget, threads: number): Work<Tally> {
  let tally = yield* playBattles(simulation, 0, FEWEST_BATTLES, threads);
  while (
    tally.battles < MOST_BATTLES &&
    tally.turns < allowance.turns &&
    Date.now() < allowance.deadline &&
    !budget.isStopped
  ) {
    const batch = Math.ceil(
      ((budget.isTimed ? threads : 1) * BATCH_TURNS * tally.battles) / (tally.turns + tally.battles),
    );
    const battles = Math.min(batch, MOST_BATTLES - tally.battles);
    tally = addTallies(tally, yield* playBattles(simulation, tally.battles, battles, threads));
  }
  return tally;
}
