import type { Workload } from './workload.js';

export const SAMPLES = 5;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Runs a workload until it has done `atLeast` units of work, and returns units a second of processor time. */
export function rate(work: Workload, atLeast: number): number {
  const start = process.cpuUsage();
  let done = 0;
  while (done < atLeast) done += work();
  const { user, system } = process.cpuUsage(start);
  return (1e6 * done) / (user + system);
}

export interface Contender {
  readonly work: Workload;
  readonly warmUp: number;
  readonly sample: number;
}

/** Warms each up, then alternates their samples so that a busy machine slows all alike. Returns each one's median rate. */
export function race(contenders: readonly Contender[]): number[] {
  for (const { work, warmUp } of contenders) rate(work, warmUp);
  const rounds = Array.from({ length: SAMPLES }, () => contenders.map(({ work, sample }) => rate(work, sample)));
  return contenders.map((_, index) => median(rounds.map((round) => round[index])));
}

/** Nanoseconds for one call of `action`. */
export function nanoseconds(action: () => unknown, calls: number): number {
  const work = (): number => {
    action();
    return 1;
  };
  return 1e9 / race([{ work, warmUp: calls, sample: calls }])[0];
}
