import { setImmediate } from 'node:timers/promises';
import type { Work } from '../analysis/solve/jobs.js';
import { readRequest, type Solvable, type SolveOptions } from '../analysis/solve/request.js';
import { Solver, type Solution, type SolveProgress } from '../analysis/solve/solve.js';
import type { GameId } from '../core/vocabulary.js';
import { openPool, type Pool } from './pool.js';
import { checkPacks, type ThreadOptions } from './simulate.js';

/** How to run `solveOnThreads`. */
export interface SolveThreadOptions extends SolveOptions, Pick<ThreadOptions, 'threads' | 'packs'> {
  /** Stops early. The result is then the best so far. */
  readonly signal?: AbortSignal | undefined;
  /** Called a few times a second. */
  readonly onProgress?: ((progress: SolveProgress) => void) | undefined;
}

/** Has a pool do the jobs of some work. Between batches this thread is free to hear a signal. */
export async function finishOn<T>(pool: Pool, work: Work<T>, game: GameId, packs: readonly string[]): Promise<T> {
  let step = work.next([]);
  while (!step.done) {
    const [results] = await Promise.all([
      Promise.all(step.value.map((job) => pool.run('solveJob', { job, game, packs }))),
      setImmediate(),
    ]);
    step = work.next(results);
  }
  return step.value;
}

/** `solve` on worker threads. For a seed and an effort it gives the same answer, on any number of them. */
export async function solveOnThreads(fight: Solvable, options: SolveThreadOptions = {}): Promise<Solution> {
  const { threads, packs = [], signal, onProgress, ...asked } = options;
  const request = readRequest(fight, asked);
  const { setup } = request.simulation;
  await checkPacks([{ setup: { ...setup, packs: request.packs } }], packs);
  const pool = await openPool(threads);
  const solver = new Solver(request, pool.threads, onProgress);
  const stop = (): void => solver.stop();
  if (signal?.aborted) stop();
  signal?.addEventListener('abort', stop);
  try {
    return await finishOn(pool, solver.solution(), setup.game, packs);
  } finally {
    signal?.removeEventListener('abort', stop);
    await pool.close();
  }
}
