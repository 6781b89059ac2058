// What passes between the page and its workers.
import type { PackSpec } from '../state/schema.js';
import type { TASKS } from './tasks.js';

export type TaskName = keyof typeof TASKS;
export type Input<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type Output<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

/** The packs that a task is played under. */
export type Rules = readonly PackSpec[];

export interface Order {
  readonly name: TaskName;
  readonly input: unknown;
  /** Sent only when they differ from the last order's, since a pack can be large. */
  readonly rules?: Rules | undefined;
}
