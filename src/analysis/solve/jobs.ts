// The pieces of a solve that any thread can do. Each takes and returns plain data, with the packs handed in apart.
import type { Pack } from '../../core/pack.js';
import { simulate } from '../sim/simulate.js';
import type { Simulation } from '../sim/simulation.js';
import type { Tally } from '../sim/tally.js';
import { takeLesson } from '../strategy/lesson.js';
import { writeUntil } from './brief.js';

const JOBS = {
  learn: takeLesson,
  play(input: { simulation: Simulation; first: number; battles: number }, packs: readonly Pack[]): Tally {
    const { simulation, battles, first } = input;
    return simulate({ ...simulation, setup: { ...simulation.setup, packs } }, battles, first);
  },
  write: writeUntil,
};

type Name = keyof typeof JOBS;
type Input<N extends Name> = Parameters<(typeof JOBS)[N]>[0];
type Output<N extends Name> = ReturnType<(typeof JOBS)[N]>;

export type Job = { [N in Name]: { readonly name: N; readonly input: Input<N> } }[Name];

/** Work that pauses to have jobs done, all at once, and goes on with their results. With no jobs it only pauses. */
export type Work<T, J = Job> = Generator<readonly J[], T, readonly unknown[]>;

export function runJob(job: Job, packs: readonly Pack[]): unknown {
  if (job.name === 'write') return JOBS.write(job.input, packs);
  return job.name === 'learn' ? JOBS.learn(job.input, packs) : JOBS.play(job.input, packs);
}

export function* doJobs<N extends Name>(name: N, inputs: readonly Input<N>[]): Work<Output<N>[]> {
  return (yield inputs.map((input) => ({ name, input }) as Job)) as Output<N>[];
}

/** Does all the work on this thread. */
export function finish<T, J>(work: Work<T, J>, run: (job: J) => unknown): T {
  for (let step = work.next([]); ; step = work.next(step.value.map(run))) if (step.done) return step.value;
}

/** Does the work on this thread a batch at a time, and gives the `latest` news after each. A true reply calls `stop`. */
export function* inSteps<T, J, P>(
  work: Work<T, J>,
  run: (job: J) => unknown,
  latest: () => P,
  stop: () => void,
): Generator<P, T, boolean | undefined> {
  for (let step = work.next([]); ; step = work.next(step.value.map(run))) {
    if (step.done) return step.value;
    if (yield latest()) stop();
  }
}
