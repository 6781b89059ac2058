import type { Workload } from './workload.js';

const SAMPLES = 5;
/** A shared machine changes speed from one second to the next, so each sample is taken in this many slices. */
const SLICES = 10;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Units of work, and the seconds that they took. */
export type Timing = readonly [done: number, seconds: number];

/** Runs a workload until it has done `atLeast` units of work, and counts its processor time. */
export function time(work: Workload, atLeast: number): Timing {
  const start = process.cpuUsage();
  let done = 0;
  while (done < atLeast) done += work();
  const { user, system } = process.cpuUsage(start);
  return [done, (user + system) / 1e6];
}

export interface Contender {
  readonly run: (atLeast: number) => Timing | Promise<Timing>;
  readonly warmUp: number;
  readonly sample: number;
}

export function timed(work: Workload, warmUp: number, sample: number): Contender {
  return { run: (atLeast) => time(work, atLeast), warmUp, sample };
}

/** A sample of each one's rate. They take turns, so that a busy machine slows all alike. */
async function sampleEach(contenders: readonly Contender[]): Promise<number[]> {
  const totals = contenders.map(() => ({ done: 0, seconds: 0 }));
  for (let slice = 0; slice < SLICES; slice++) {
    for (const [index, { run, sample }] of contenders.entries()) {
      const [done, seconds] = await run(sample / SLICES);
      totals[index].done += done;
      totals[index].seconds += seconds;
    }
  }
  return totals.map(({ done, seconds }) => done / seconds);
}

/** Warms each up, and returns each one's median rate. */
export async function race(contenders: readonly Contender[]): Promise<number[]> {
  for (const { run, warmUp } of contenders) await run(warmUp);
  const rounds: number[][] = [];
  while (rounds.length < SAMPLES) rounds.push(await sampleEach(contenders));
  return contenders.map((_, index) => median(rounds.map((round) => round[index])));
}

/** Nanoseconds for one call of `action`. */
export async function nanoseconds(action: () => unknown, calls: number): Promise<number> {
  const work = (): number => {
    action();
    return 1;
  };
  return 1e9 / (await race([timed(work, calls, calls)]))[0];
}
