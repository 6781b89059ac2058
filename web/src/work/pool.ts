// Hands tasks to Web Workers, first come, first served.
import type { GameId } from 'tallgrass';
import type { Attempt } from '../attempt.js';
import type { Input, Interruption, News, Order, Output, Rules, TaskName } from './protocol.js';
import workerUrl from './worker.js?chunk-url';

/** At least three, so that a solve and a pick never hold up all the rest. */
export const WORKER_COUNT = Math.min(8, Math.max(3, navigator.hardwareConcurrency - 1));

/** How long an abandoned task may run on. Most end by themselves, and a new worker would start cold. */
const GRACE_MILLISECONDS = 1000;
/** A new worker would have to go through a followed battle from its first turn, so its tasks get longer. */
const FOLLOWING_GRACE_MILLISECONDS = 30_000;
const FOLLOWING: readonly TaskName[] = ['followView', 'followReport', 'followAi', 'followRisk', 'advice'];
/** The player waits for these between clicks, so they have a worker to themselves. */
const URGENT: readonly TaskName[] = ['followView', 'followReport'];

/** How to hear from a task that is done in steps, and to have it end with the best so far. */
interface Watching<N> {
  readonly onNews: (news: N) => void;
  readonly stop: AbortSignal;
}

interface Job extends Order {
  readonly watching: Watching<never> | undefined;
  readonly rules: Rules;
  readonly signal: AbortSignal;
  readonly finish: (outcome: Attempt<never>) => void;
}

class WorkerSlot {
  private worker: Worker | null = null;
  private rules: Rules | null = null;
  private job: Job | null = null;

  constructor(private readonly queue: Job[]) {}

  /** Starts the worker, if it has not been. It loads `game` at once. */
  wake(game?: GameId): Worker {
    if (this.worker) return this.worker;
    const worker = (this.worker = new Worker(workerUrl, { type: 'module', name: game ?? '' }));
    worker.onmessage = ({ data }: MessageEvent<Attempt<never> | { news: never }>) =>
      'news' in data ? this.job?.watching?.onNews(data.news) : this.finish(data);
    worker.onerror = ({ message }) => {
      this.dismiss();
      this.finish({
        problem: `The engine stopped (${message ?? 'it could not be loaded'}). Reload the page to try again.`,
      });
    };
    return worker;
  }

  takeJob(): void {
    while (!this.job && this.queue.length > 0) {
      const [job] = this.queue.splice(0, 1);
      if (job.signal.aborted) continue;
      const { name, input, rules } = (this.job = job);
      this.wake().postMessage({ name, input, rules: rules === this.rules ? undefined : rules } satisfies Order);
      this.rules = rules;
      const grace = FOLLOWING.includes(name) ? FOLLOWING_GRACE_MILLISECONDS : GRACE_MILLISECONDS;
      job.signal.addEventListener('abort', () => setTimeout(() => this.drop(job), grace));
      if (!job.watching) continue;
      const { stop } = job.watching;
      if (stop.aborted) this.interrupt(job, 'stop');
      stop.onabort = () => this.interrupt(job, 'stop');
      job.signal.addEventListener('abort', () => this.interrupt(job, 'abandon'));
    }
  }

  private interrupt(job: Job, how: Interruption): void {
    if (this.job === job) this.worker?.postMessage(how);
  }

  /** A task that nobody is waiting for, and that has not ended by now, costs its worker. */
  private drop(abandoned: Job): void {
    if (this.job !== abandoned) return;
    this.dismiss();
    this.job = null;
    this.takeJob();
  }

  private dismiss(): void {
    this.worker?.terminate();
    this.worker = this.rules = null;
  }

  private finish(outcome: Attempt<never>): void {
    if (!this.job?.signal.aborted) this.job?.finish(outcome);
    this.job = null;
    this.takeJob();
  }
}

const [queue, urgentQueue]: Job[][] = [[], []];
const slots = [...Array.from({ length: WORKER_COUNT }, () => new WorkerSlot(queue)), new WorkerSlot(urgentQueue)];

/** Starts the first worker early, so that the first odds do not wait for it. */
export function warmUp(game: GameId): void {
  slots[0].wake(game);
}

/** Runs a task on a worker. Once `signal` is aborted, the promise never settles. */
export function runTask<Name extends TaskName>(
  name: Name,
  input: Input<Name>,
  rules: Rules,
  signal: AbortSignal,
  watching?: Watching<News<Name>>,
): Promise<Attempt<Output<Name>>> {
  return new Promise((finish) => {
    (URGENT.includes(name) ? urgentQueue : queue).push({ name, input, rules, signal, finish, watching });
    for (const slot of slots) slot.takeJob();
  });
}
