// Checks on what a pack's code hands to any game's builder. Plain JavaScript gets no help from the types.
import type { Named } from './catalog.js';
import { packCheck } from './check.js';
import { quote } from './errors.js';
import { toId } from './names.js';
import { LONGEST_NAME } from './vocabulary.js';

/** The most that a counter can be declared to hold. */
export const MOST_COUNTED = 0x7fffffff;

const LONGEST_MESSAGE = 200;

/** It is checked whether or not anyone listens, so that a simulation and a shown battle refuse the same packs. */
export function checkMessage(text: string, cause: string): string {
  const where = `${cause}, message`;
  return packCheck.text(text, where, LONGEST_MESSAGE).trim() || packCheck.fail(where, 'A message needs some words.');
}

export function namedByPack(name: string): Named {
  const id = toId(packCheck.text(name, 'name', LONGEST_NAME));
  if (id === '') packCheck.fail('name', `${quote(name)} has no letter or digit.`);
  return { id, name };
}

/** Refuses a misspelt function, which would otherwise never be called. `others` are the keys that hold no function. */
export function checkFunctions(
  given: object,
  where: string,
  keys: readonly string[],
  others: readonly string[] = [],
): void {
  const fields = packCheck.fields(given, where, [...keys, ...others]);
  for (const key of keys) {
    if (fields[key] === undefined || typeof fields[key] === 'function') continue;
    packCheck.fail(`${where}.${key}`, `Expected a function, not ${quote(fields[key])}.`);
  }
}
