// Checks for values that arrive from users. Each returns the value, typed, or throws an error that says where and what.
import { quote, TallgrassError, type ErrorCode } from './errors.js';
import { suggest, toId } from './names.js';

/** The refusal of a value that is not `what` it should be. */
export function expected(what: string, value: unknown): string {
  return value === undefined ? `Missing: expected ${what}.` : `Expected ${what}, not ${quote(value)}.`;
}

/** What follows the refusal of an unknown field. */
export function listOfFields(keys: readonly string[]): string {
  return ` The fields here are ${keys.join(', ')}.`;
}

/** The checks, all throwing one error code. */
export class Checker {
  constructor(private readonly code: ErrorCode) {}

  fail(where: string, problem: string, suggestion?: string): never {
    throw new TallgrassError(this.code, problem, { where, suggestion });
  }

  integer(value: unknown, where: string, min: number, max: number): number {
    if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
    return this.expected(`a whole number from ${min} to ${max}`, value, where);
  }

  boolean(value: unknown, where: string): boolean {
    return typeof value === 'boolean' ? value : this.expected('true or false', value, where);
  }

  text(value: unknown, where: string, longest: number): string {
    if (typeof value === 'string' && value.length <= longest) return value;
    return this.expected(`text of at most ${longest} characters`, value, where);
  }

  /** One of a few words, in any letter case. */
  word<T extends string>(value: unknown, where: string, words: readonly T[]): T {
    if (typeof value !== 'string') return this.expected(alternatives(words), value, where);
    const id = toId(value);
    const word = words.find((candidate) => toId(candidate) === id);
    return word ?? this.expected(alternatives(words), value, where, suggest(value, words));
  }

  list(value: unknown, where: string, min: number, max: number): readonly unknown[] {
    if (!Array.isArray(value)) return this.expected('a list', value, where);
    if (value.length >= min && value.length <= max) return Array.from(value);
    return this.fail(where, `Expected ${min === max ? min : `${min} to ${max}`} entries, not ${value.length}.`);
  }

  /** An object with any keys. */
  record(value: unknown, where: string): Readonly<Record<string, unknown>> {
    if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value as Record<string, unknown>;
    return this.expected('an object', value, where);
  }

  /** An object with no key but these, so that a misspelt field is never silently dropped. */
  fields<K extends string>(value: unknown, where: string, keys: readonly K[]): { readonly [key in K]?: unknown } {
    const record = this.record(value, where);
    for (const key of Object.keys(record)) {
      if (record[key] === undefined || keys.includes(key as K)) continue;
      const meant = suggest(key, keys);
      const isListed = !meant && keys.length > 0 && keys.length <= MOST_FIELDS_LISTED;
      this.fail(where, `Unknown field ${quote(key)}.${isListed ? listOfFields(keys) : ''}`, meant);
    }
    return record as { [key in K]?: unknown };
  }

  /** A whole number for each key, in order, with `fallback` for those left out. */
  integers(
    value: unknown,
    where: string,
    keys: readonly string[],
    min: number,
    max: number,
    fallback: number,
  ): number[] {
    const record = this.fields(value ?? {}, where, keys);
    return keys.map((key) =>
      record[key] === undefined ? fallback : this.integer(record[key], `${where}.${key}`, min, max),
    );
  }

  private expected(what: string, value: unknown, where: string, suggestion?: string): never {
    return this.fail(where, expected(what, value), suggestion);
  }
}

const LONGEST_LISTING = 12;
const MOST_FIELDS_LISTED = 30;

function alternatives(words: readonly string[]): string {
  return words.length > LONGEST_LISTING ? 'a known name' : `one of ${words.join(', ')}`;
}

export const setupCheck: Checker = new Checker('bad-setup');
export const fileCheck: Checker = new Checker('bad-file');
export const packCheck: Checker = new Checker('bad-pack');
export const argumentCheck: Checker = new Checker('bad-argument');
