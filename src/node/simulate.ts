import { setTimeout } from 'node:timers/promises';
import { addTallies, simulate, type Simulation, type Tally } from '../analysis/index.js';
import { MOST_BATTLES } from '../analysis/sim/simulate.js';
import { argumentCheck as check } from '../core/check.js';
import { checkPacks } from './check-packs.js';
import { cores, openPool } from './pool.js';
import { solveShortly, type ShortSolve } from './solve.js';

/** How to run `simulateOnThreads`. */
export interface ThreadOptions {
  /** For each simulation. */
  readonly battles: number;
  /** The number of the first battle. Default 0. */
  readonly first?: number;
  /** By default a run starts on this thread, and moves to one for each core if it is long enough to gain by that. */
  readonly threads?: number;
  /** The names or paths of the setups' packs, which each thread loads for itself. */
  readonly packs?: readonly string[];
  /** Has a short solve play p1 in each simulation. It keeps the party's order, and any plan comes first. */
  readonly solve?: ShortSolve | undefined;
  /** Stops early. The result is then the battles played so far. */
  readonly signal?: AbortSignal;
  /** Called with the tallies so far, several times a second. */
  readonly onProgress?: (tallies: readonly Tally[]) => void;
}

/** Chunks grow until they take about this long: enough to hide their cost, yet quick to answer Ctrl-C. */
const CHUNK_MILLISECONDS = 60;
/** How long the chunks in hand have to finish once the run is stopped. */
const GRACE_MILLISECONDS = 250;
/** Until then, a thread is too far from its full speed to tell how long a run will take. */
const TRIAL_MILLISECONDS = 300;
/** Each thread loads and compiles the engine again, which only a run with this long to go wins back. */
const WORTH_THREADS_MILLISECONDS = 3000;

/** Plays each simulation on worker threads. The tallies are exactly those of `simulate`, on any number of threads. */
export async function simulateOnThreads(simulations: readonly Simulation[], options: ThreadOptions): Promise<Tally[]> {
  check.fields(options, 'options', ['battles', 'first', 'threads', 'packs', 'solve', 'signal', 'onProgress']);
  check.list(simulations, 'simulations', 0, Infinity);
  const { first = 0, packs = [], signal, onProgress } = options;
  const tallies = simulations.map((simulation) => simulate(simulation, 0, first));
  const end = first + check.integer(options.battles, 'battles', 0, MOST_BATTLES - first);
  await checkPacks(simulations, packs);
  const queue: { index: number; simulation: Simulation; next: number }[] = [];
  // One battle of a searching player can take minutes, and only a worker can be stopped in the middle of it.
  const searches = simulations.some(({ p1, p2 }) => p1 === 'search' || p2 === 'search');
  const startsAlone = options.threads === undefined && !searches && !options.solve && cores() > 1;
  let pool = await openPool(startsAlone ? 1 : options.threads, { hasLongTasks: searches && signal !== undefined });
  let left = options.battles * simulations.length;
  const stopped = new AbortController();
  const aborted = new Promise((resolve) => signal?.addEventListener('abort', resolve, { signal: stopped.signal }));

  // The simulations take turns, so that a result so far covers them all.
  const work = async (isTrial: boolean): Promise<void> => {
    const trialEnd = isTrial ? performance.now() + TRIAL_MILLISECONDS : Infinity;
    let size = 1;
    for (let job = queue.shift(); job && job.next < end && !signal?.aborted; job = queue.shift()) {
      const chunk = { simulation: job.simulation, packs, first: job.next, battles: Math.min(size, end - job.next) };
      job.next += chunk.battles;
      if (job.next < end) queue.push(job);
      const started = performance.now();
      const part = await pool.run('simulateChunk', chunk);
      if (stopped.signal.aborted) return;
      const fits = (chunk.battles * CHUNK_MILLISECONDS) / (performance.now() - started);
      size = Math.ceil(Math.min(fits, 4 * size));
      tallies[job.index] = addTallies(tallies[job.index], part);
      onProgress?.(tallies);
      left -= chunk.battles;
      if (performance.now() > trialEnd && (left / fits) * CHUNK_MILLISECONDS > WORTH_THREADS_MILLISECONDS) return;
    }
  };
  try {
    const played = options.solve ? await solveShortly(simulations, options.solve, pool, packs, signal) : simulations;
    played.forEach((simulation, index) => {
      queue.push({
        index,
        simulation: { ...simulation, setup: { ...simulation.setup, packs: undefined } },
        next: first,
      });
    });
    if (startsAlone) await work(true);
    if (startsAlone && left > 0 && !signal?.aborted) pool = await openPool();
    const done = Promise.all(Array.from({ length: pool.threads }, () => work(false)));
    await Promise.race([done, aborted.then(() => setTimeout(GRACE_MILLISECONDS, null, { ref: false }))]);
  } finally {
    stopped.abort();
    queue.length = 0;
    await pool.close();
  }
  return tallies;
}
