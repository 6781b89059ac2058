// The vocabulary in which a game names every word of its state. Offsets are relative to the enclosing list entry.
// A zero is left out of the stored form, so a field added later reads as zero from an older file.
import { fileCheck as check } from './check.js';
import { quote } from './errors.js';

/** How a word takes part in storing, hashing and reseeding. */
type Role = 'stored' | 'deferred' | 'derived';

export interface Field {
  /** Its stored form, or undefined when it is all zero. */
  save(s: Int32Array, base: number): unknown;
  /** Writes a stored form that is not null into zeroed words, or throws. */
  load(s: Int32Array, base: number, value: unknown, where: string): void;
  /** Reports the bits of each word that it occupies. */
  claim(base: number, report: (word: number, mask: number, role: Role) => void): void;
}

/** Part of a word: `width` bits, `shift` up from the bottom. */
export interface Bits {
  readonly at: number;
  readonly shift: number;
  readonly width: number;
}

/** A whole word by its offset, or part of one. */
type Place = number | Bits;

export function bits(at: number, shift: number, width: number): Bits {
  return { at, shift, width };
}

/** A number stored as whatever `save` makes of it. The other kinds of field are built on this one. */
export function coded(
  place: Place,
  save: (value: number) => unknown,
  load: (value: unknown, where: string) => number,
  role: Role = 'stored',
): Field {
  const { at, shift, width } = typeof place === 'number' ? bits(place, 0, 32) : place;
  const mask = -1 >>> (32 - width);
  return {
    save(s, base) {
      const value = (s[base + at] >> shift) & mask;
      return value === 0 ? undefined : save(value);
    },
    load(s, base, value, where) {
      s[base + at] |= (load(value, where) & mask) << shift;
    },
    claim: (base, report) => report(base + at, mask << shift, role),
  };
}

/** A whole number. Zero always loads, as an absent value does; the game's `faults` judges whether it may be. */
export function integer(place: Place, min: number, max: number, role?: Role): Field {
  return coded(
    place,
    (value) => (min < 0 ? value : value >>> 0),
    (value, where) => check.integer(value, where, min, max),
    role,
  );
}

/** 0 or 1, stored as true. */
export function flag(place: Place): Field {
  return coded(
    place,
    () => true,
    (value, where) => Number(check.boolean(value, where)),
  );
}

/** A number stored as its name in `names`. */
export function named(
  place: Place,
  names: readonly (string | null)[],
  numberOf = (name: string): number => names.indexOf(name),
): Field {
  return coded(
    place,
    (value) => names[value],
    (value, where) => {
      const number = typeof value === 'string' ? numberOf(value) : -1;
      return number >= 0 ? number : check.fail(where, `Unknown name ${quote(value)}.`);
    },
  );
}

/** One-bit flags in a word, by their masks, stored as the list of those that are set. */
export function flagSet(at: number, masks: Readonly<Record<string, number>>): Field {
  const names = Object.keys(masks);
  return {
    save(s, base) {
      const set = names.filter((name) => (s[base + at] & masks[name]) !== 0);
      return set.length === 0 ? undefined : set;
    },
    load(s, base, value, where) {
      for (const name of check.list(value, where, 0, names.length))
        s[base + at] |= masks[check.word(name, where, names)];
    },
    claim: (base, report) => names.forEach((name) => report(base + at, masks[name], 'stored')),
  };
}

/** A `flagSet` with a name for each bit, from the lowest up. */
export function namedBits(at: number, names: readonly string[]): Field {
  return flagSet(at, Object.fromEntries(names.map((name, bit) => [name, 1 << bit])));
}

/** The word behind `drawLater`. `answers` is how many answers its question has. */
export function deferred(at: number, answers: number): Field {
  const load = (value: unknown, where: string): number => {
    const { draw, answer } = check.fields(value, where, ['draw', 'answer']);
    if (draw !== undefined) return ~check.integer(draw, `${where}.draw`, 0, 0xffff);
    return check.integer(answer, `${where}.answer`, 0, answers - 1) + 1;
  };
  return coded(at, (word) => (word < 0 ? { draw: ~word } : { answer: word - 1 }), load, 'deferred');
}

/** Words that follow from the others. They are not stored: the game's `restore` works them out again. */
export function derived(at: number, words = 1): Field {
  return {
    save: () => undefined,
    load: (_s, _base, _value, where) => check.fail(where, 'This field is never stored.'),
    claim(base, report) {
      for (let word = 0; word < words; word++) report(base + at + word, -1, 'derived');
    },
  };
}

/** Named fields, stored as an object. `at` moves them all. */
export function group(fields: Readonly<Record<string, Field>>, at = 0): Field {
  const names = Object.keys(fields);
  return {
    save(s, base) {
      const entries = names
        .map((name) => [name, fields[name].save(s, base + at)])
        .filter(([, value]) => value !== undefined);
      return entries.length === 0 ? undefined : Object.fromEntries(entries);
    },
    load(s, base, value, where) {
      for (const [name, entry] of Object.entries(check.fields(value, where, names))) {
        if (entry !== undefined && entry !== null) fields[name].load(s, base + at, entry, `${where}.${name}`);
      }
    },
    claim: (base, report) => names.forEach((name) => fields[name].claim(base + at, report)),
  };
}

/** `count` entries `stride` words apart, stored as a list with null for an entry that is all zero. */
export function list(at: number, count: number, stride: number, entry: Field): Field {
  const offsets = Array.from({ length: count }, (_, index) => at + index * stride);
  return {
    save(s, base) {
      const entries = offsets.map((offset) => entry.save(s, base + offset) ?? null);
      while (entries.at(-1) === null) entries.pop();
      return entries.length === 0 ? undefined : entries;
    },
    load(s, base, value, where) {
      check.list(value, where, 0, count).forEach((item, index) => {
        if (item !== undefined && item !== null) entry.load(s, base + offsets[index], item, `${where}[${index}]`);
      });
    },
    claim: (base, report) => offsets.forEach((offset) => entry.claim(base + offset, report)),
  };
}

/** Like `list`, but stored as an object with these keys: the stats, the sides, the positions. */
export function keyed(at: number, keys: readonly string[], stride: number, entry: Field): Field {
  return group(Object.fromEntries(keys.map((key, index) => [key, shifted(at + index * stride, entry)])));
}

/** A field moved along by `at` words. */
function shifted(at: number, field: Field): Field {
  return {
    save: (s, base) => field.save(s, base + at),
    load: (s, base, value, where) => field.load(s, base + at, value, where),
    claim: (base, report) => field.claim(base + at, report),
  };
}
