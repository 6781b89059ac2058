// The pieces of a pick that any thread can do, beside those of a solve.
import type { Pack } from '../../core/pack.js';
import { runJob, type Job, type Work } from '../solve/jobs.js';
import { appraise, type Appraisal, type AppraisalRequest } from './appraise.js';
import { profile, type Profile, type ProfileRequest } from './profile.js';

export type PickJob =
  | Job
  | { readonly name: 'profile'; readonly input: ProfileRequest }
  | { readonly name: 'appraise'; readonly input: AppraisalRequest };

export type PickWork<T> = Work<T, PickJob>;

export function runPickJob(job: PickJob, packs: readonly Pack[]): unknown {
  if (job.name === 'profile') return profile(job.input, packs);
  return job.name === 'appraise' ? appraise(job.input, packs) : runJob(job, packs);
}

export function* profiles(inputs: readonly ProfileRequest[]): PickWork<Profile[]> {
  return (yield inputs.map((input) => ({ name: 'profile', input }))) as Profile[];
}

export function* appraisal(input: AppraisalRequest): PickWork<Appraisal> {
  return (yield [{ name: 'appraise', input }])[0] as Appraisal;
}

/** Runs several works side by side, so that their jobs are done at once. */
export function* together<T>(works: readonly PickWork<T>[]): PickWork<T[]> {
  let steps = works.map((work) => work.next([]));
  while (steps.some(({ done }) => !done)) {
    const results = [...(yield steps.flatMap((step) => (step.done ? [] : step.value)))];
    steps = steps.map((step, index) => (step.done ? step : works[index].next(results.splice(0, step.value.length))));
  }
  return steps.map(({ value }) => value as T);
}
