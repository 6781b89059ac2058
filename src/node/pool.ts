import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { argumentCheck as check } from '../core/check.js';
import type * as tasks from './tasks.js';

type Tasks = typeof tasks;

// By way of the parent folder, so that it is also right from a chunk of the bundle.
const TASKS = new URL('../node/tasks.js', import.meta.url);
const MOST_THREADS = 256;

/** Runs the functions of `tasks.ts`, at most `threads` at once. */
export interface Pool {
  readonly threads: number;
  run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
  ): Promise<Awaited<ReturnType<Tasks[Name]>>>;
  /** Ends the threads, and fails whatever they were still doing. */
  close(): Promise<void>;
}

/** One thread's worth of work is done on this one, which saves starting another. */
async function inProcess(module: { readonly href: string }): Promise<Pool> {
  const functions = await import(module.href);
  return {
    threads: 1,
    // The pause lets signals and timers in between tasks.
    run: (name, input) => setImmediate().then(() => functions[name](input)),
    close: async () => undefined,
  };
}

export function cores(): number {
  return Math.min(availableParallelism(), MOST_THREADS);
}

/** `threads` defaults to one for each core. `hasLongTasks` keeps even one off this thread, so that `close` can end it. */
export async function openPool(
  threads = cores(),
  { module = TASKS, hasLongTasks = false }: { module?: { readonly href: string }; hasLongTasks?: boolean } = {},
): Promise<Pool> {
  if (check.integer(threads, 'threads', 1, MOST_THREADS) === 1 && !hasLongTasks) return inProcess(module);
  const { Piscina } = await import('piscina');
  const workers = new Piscina({ filename: module.href, minThreads: threads, maxThreads: threads, recordTiming: false });
  // A worker that fails while idle is replaced, or else the next task fails and says why.
  workers.on('error', () => undefined);
  return {
    threads,
    run: (name, input) =>
      workers.run(input, { name }).catch((cause: unknown) => {
        const [reason] = (cause instanceof Error ? cause.message : String(cause)).split('\n');
        throw new Error(`A worker thread failed: ${reason}`, { cause });
      }),
    close: () => workers.destroy(),
  };
}
