import { setImmediate } from 'node:timers/promises';
import type { Simulation } from '../analysis/sim/simulation.js';
import type { StakeOptions } from '../analysis/strategy/read-stakes.js';
import type { PickWork } from '../analysis/pick/jobs.js';
import { readRequest, type Solvable, type SolveOptions, type SolveRequest } from '../analysis/solve/request.js';
import { Solver, type Solution, type SolveProgress } from '../analysis/solve/solve.js';
import type { GameId } from '../core/vocabulary.js';
import { checkPacks } from './check-packs.js';
import { openPool, type Pool } from './pool.js';

/** How to run `solveOnThreads`. */
export interface SolveThreadOptions extends SolveOptions {
  /** Default one for each core. */
  readonly threads?: number | undefined;
  /** The names or paths of the fight's packs, which each thread loads for itself. */
  readonly packs?: readonly string[] | undefined;
  /** Stops early. The result is then the best so far. */
  readonly signal?: AbortSignal | undefined;
  /** Called a few times a second. */
  readonly onProgress?: ((progress: SolveProgress) => void) | undefined;
}

/** What a short solve plays for. */
export interface ShortSolve extends StakeOptions {
  /** Called with how far the solving has got, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
  /** Called with the simulations, each with its strategy as p1, before any battle is played. */
  readonly onSolved?: (simulations: readonly Simulation[]) => void;
}

/** The turns that a short solve plays for one fight. Where there are many to solve, each gets fewer. */
const SHORT_EFFORT = 800_000;
const SHORTEST_EFFORT = 100_000;

/** Has a pool do the jobs of some work. Between batches this thread is free to hear a signal. */
async function finishOn<T>(
  pool: Pool,
  work: PickWork<T>,
  game: GameId,
  packs: readonly string[],
  onBatch?: () => void,
): Promise<T> {
  let step = work.next([]);
  while (!step.done) {
    const [results] = await Promise.all([
      Promise.all(step.value.map((job) => pool.run('solveJob', { job, game, packs }))),
      setImmediate(),
    ]);
    onBatch?.();
    step = work.next(results);
  }
  return step.value;
}

/** Opens a pool, has it do the work that `begin` makes for so many threads, and closes it. */
export async function runOnThreads<T>(
  request: SolveRequest,
  { threads, packs = [], signal }: Pick<SolveThreadOptions, 'threads' | 'packs' | 'signal'>,
  begin: (threads: number) => { readonly work: PickWork<T>; readonly stop: () => void },
): Promise<T> {
  const { setup } = request.simulation;
  await checkPacks([{ setup: { ...setup, packs: request.packs } }], packs);
  const pool = await openPool(threads);
  const { work, stop } = begin(pool.threads);
  try {
    return await finishOn(pool, work, setup.game, packs, () => signal?.aborted && stop());
  } finally {
    await pool.close();
  }
}

/** `solve` on worker threads. For a seed and an effort it gives the same answer, on any number of them. */
export async function solveOnThreads(fight: Solvable, options: SolveThreadOptions = {}): Promise<Solution> {
  const { threads, packs, signal, onProgress, ...asked } = options;
  const request = readRequest(fight, asked);
  return runOnThreads(request, { threads, packs, signal }, (count) => {
    const solver = new Solver(request, count, onProgress);
    return { work: solver.solution(), stop: () => solver.stop() };
  });
}

/** Gives each simulation a strategy as its p1. The effort is set, so every machine and shard learns the same one. */
export async function solveShortly(
  simulations: readonly Simulation[],
  { onProgress, onSolved, ...stakes }: ShortSolve,
  pool: Pool,
  packs: readonly string[],
  signal?: AbortSignal,
): Promise<Simulation[]> {
  const fights = 1 + (simulations.at(0)?.gauntlet?.length ?? 0);
  const effort = fights * Math.max(Math.round(SHORT_EFFORT / Math.sqrt(fights * simulations.length)), SHORTEST_EFFORT);
  const solvers = simulations.map((simulation) => {
    const options = { ...stakes, effort, seed: simulation.setup.seed, keepOrder: true };
    return new Solver(readRequest(simulation, options, 'usual'), pool.threads);
  });
  const solved = [...simulations];
  const waiting = solvers.entries();
  const work = async (): Promise<void> => {
    for (const [index, solver] of waiting) {
      const { setup } = simulations[index];
      const onBatch = (): void => {
        if (signal?.aborted) solver.stop();
        onProgress?.(solvers.reduce((sum, { done }) => sum + done, 0) / solvers.length);
      };
      if (!signal?.aborted)
        solved[index] = { ...(await finishOn(pool, solver.strategy(), setup.game, packs, onBatch)), setup };
    }
  };
  await Promise.all(Array.from({ length: pool.threads }, work));
  onSolved?.(solved);
  return solved;
}
