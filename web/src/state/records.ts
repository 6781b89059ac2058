// What the page keeps, as records that are stored apart. Each is checked as it is read, and follows the other tabs.
import type * as v from 'valibot';
import { attempt } from '../attempt.js';
import { desk, type Desk } from './desk.js';
import { store, storeUndoably } from './history.js';
import { unwrap, wrap } from './schema.js';
import { readText, storageProblem, writeText } from './storage.js';

interface RecordOptions<T> {
  /** Part of its key, so it never changes. */
  readonly name: string;
  readonly schema: v.GenericSchema<T>;
  readonly empty: T;
  /** What undo calls a change to it: `the change to your team`. Without one, undo leaves it alone. */
  readonly label?: string;
  /** There is one for the whole page, not one for each desk. */
  readonly isGlobal?: boolean;
}

export function setAside(key: string, text: string, problem: string): void {
  writeText(`${key}-unreadable`, text);
  storageProblem.value = `Something that this browser had stored could not be read. ${problem} It is kept under "${key}-unreadable" in local storage.`;
}

/** One kind of thing that is kept. Reading it in a component or a `computed` subscribes to it, as with a signal. */
export class StoredRecord<T> {
  /** The same text gives the very same value, so that whatever is built from it can be kept. */
  private readonly parsed = new Map<string, { text: string; value: T }>();

  constructor(private readonly options: RecordOptions<T>) {}

  /** That of the desk on show. */
  get value(): T {
    return this.at(desk.value);
  }

  at(where: Desk): T {
    const key = this.keyAt(where);
    const text = readText(key);
    if (text === null) return this.options.empty;
    const known = this.parsed.get(key);
    if (known?.text === text) return known.value;
    const { value = this.options.empty, problem } = attempt(() => unwrap(text, this.options.schema));
    // Not at once, since this may be in the middle of drawing the page.
    if (problem) queueMicrotask(() => setAside(key, text, problem));
    this.parsed.set(key, { text, value });
    return value;
  }

  set(value: T, where = desk.value): void {
    const { empty, label } = this.options;
    const [key, text] = [this.keyAt(where), wrap(value) === wrap(empty) ? null : wrap(value)];
    if (text === readText(key)) return;
    if (label) storeUndoably(key, text, label);
    else store(key, text);
  }

  keyAt(where: Desk): string {
    return `tallgrass:${this.options.isGlobal ? '' : `${where}:`}${this.options.name}`;
  }

  /** Empties it. */
  clear(where = desk.value): void {
    this.set(this.options.empty, where);
  }
}

const ofDesks: StoredRecord<never>[] = [];

/** Defines a record. Do so once, at the top of a module that the first screen loads. */
export function defineRecord<T>(options: RecordOptions<T>): StoredRecord<T> {
  const record = new StoredRecord(options);
  if (!options.isGlobal) ofDesks.push(record as unknown as StoredRecord<never>);
  return record;
}

export function clearDesk(where: Desk): void {
  for (const record of ofDesks) record.clear(where);
}
