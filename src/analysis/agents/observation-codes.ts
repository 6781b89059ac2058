// The numbers that stand for a dex's entries in an observation.
import type { Catalog, Named, Table } from '../../core/catalog.js';
import type { Dex } from '../../core/dex.js';

export const UNKNOWN = -1;
export const LARGEST = 0x7fff;

/** By id, from 1. */
export type Numbering = ReadonlyMap<string, number>;

export function numbering(ids: readonly string[]): Numbering {
  return new Map(ids.map((id, index) => [id, index + 1]));
}

export function numberOf(numbers: Numbering, id: string | null | undefined): number {
  return id ? (numbers.get(id) ?? UNKNOWN) : 0;
}

function numberingOf(catalog: Catalog<Named>): Numbering {
  return numbering(catalog.all.map(({ id }) => id));
}

/** A figure for each of a catalog's rows, which is given its number in `all`. What a pack has hidden is unknown. */
function column<T extends Named>(catalog: Catalog<T>, figure = (_: T, number: number): number => number): Int16Array {
  const numbers = numberingOf(catalog);
  return Int16Array.from((catalog as Table<T>).rows, (entry, index) => {
    const number = index === 0 ? 0 : numberOf(numbers, entry.id);
    return number > 0 ? Math.min(figure(entry, number), LARGEST) : number;
  });
}

/** Each list is by row of the dex. */
export class Codes {
  readonly moveNumbers: Numbering;
  readonly species: Int16Array;
  readonly firstTypes: Int16Array;
  readonly secondTypes: Int16Array;
  readonly types: Int16Array;
  readonly moves: Int16Array;
  readonly moveTypes: Int16Array;
  readonly movePowers: Int16Array;
  readonly abilities: Int16Array;
  readonly items: Int16Array;
  /** What stands for an ability or an item that has not been shown. */
  readonly unshown: number;

  constructor(dex: Dex) {
    const typeNumbers = numberingOf(dex.types);
    this.moveNumbers = numberingOf(dex.moves);
    this.species = column(dex.species);
    this.firstTypes = column(dex.species, ({ types }) => numberOf(typeNumbers, types[0]));
    this.secondTypes = column(dex.species, ({ types }) => numberOf(typeNumbers, types.at(1)));
    this.types = column(dex.types);
    this.moves = column(dex.moves);
    this.moveTypes = column(dex.moves, ({ type }) => numberOf(typeNumbers, type));
    this.movePowers = column(dex.moves, ({ power }) => power);
    this.abilities = column(dex.abilities);
    this.items = column<Named>(dex.items);
    this.unshown = dex.features.abilities ? UNKNOWN : 0;
  }
}

const known = new WeakMap<Dex, Codes>();

export function codesOf(dex: Dex): Codes {
  let codes = known.get(dex);
  if (!codes) known.set(dex, (codes = new Codes(dex)));
  return codes;
}
