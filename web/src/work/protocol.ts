// What passes between the page and its workers.
import type { PackSpec } from '../state/schema.js';
import type { TASKS } from './tasks.js';

export type TaskName = keyof typeof TASKS;
type Home<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
type Tasks = { [Name in TaskName]: Home<Name>[Name & keyof Home<Name>] };
export type Input<Name extends TaskName> = Parameters<Tasks[Name]>[0];
type Result<Name extends TaskName> = ReturnType<Tasks[Name]>;
/** A task that is done in steps gives news after each, and stops early when it is handed a true value. */
export type Steps<N, T> = Generator<N | null, T, boolean | undefined>;
export type Output<Name extends TaskName> = Result<Name> extends Steps<unknown, infer T> ? T : Result<Name>;
export type News<Name extends TaskName> = Result<Name> extends Steps<infer N, unknown> ? N : never;

/** For a task in steps: end with the best so far, or with nothing. */
export type Interruption = 'stop' | 'abandon';

/** The packs that a task is played under. */
export type Rules = readonly PackSpec[];

export interface Order {
  readonly name: TaskName;
  readonly input: unknown;
  /** Sent only when they differ from the last order's, since a pack can be large. */
  readonly rules?: Rules | undefined;
}

const tableNumbers = new WeakMap<object, number>();
let tables = 0;

/** The same text for inputs of the same content. A strategy's table is too long to read, so it counts by identity. */
export function keyOf(input: unknown): string {
  return JSON.stringify(input, (_, value: unknown) => {
    if (!ArrayBuffer.isView(value)) return value;
    if (!tableNumbers.has(value)) tableNumbers.set(value, tables++);
    return tableNumbers.get(value);
  });
}
