import { group, integer, named, namedBits, type Field } from './fields.js';
import { Head, REQUESTS, RESULTS, Stop } from './machine.js';
import { POSITIONS } from './vocabulary.js';

const HEAD_FIELDS: Record<string, Field> = {
  generator: integer(Head.Generator, 0, 0xffffffff),
  seed: integer(Head.Seed, 0, 0xffffffff),
  turn: integer(Head.Turn, 0, 0x7fff0000),
  stop: named(
    Head.Stop,
    REQUESTS.map((request, stop) => (stop === Stop.End ? 'end' : request)),
  ),
  asked: namedBits(Head.Asked, POSITIONS),
  result: named(Head.Outcome, RESULTS),
};

/** The table of a game's state, from which its stored form, hash and reseeding follow. */
export class Layout {
  /** The offsets of the words behind `drawLater`. */
  readonly deferred: readonly number[];
  private readonly root: Field;
  /** The word and the bits of each stored field. */
  private readonly places: (readonly [word: number, mask: number])[] = [];

  /** `fields` lie between `Head.Size` and `size`. */
  constructor(
    readonly size: number,
    fields: Readonly<Record<string, Field>>,
  ) {
    this.root = group({ ...HEAD_FIELDS, ...fields });
    const claimed = new Int32Array(size);
    const deferred: number[] = [];
    this.root.claim(0, (word, mask, role) => {
      if (word >= size || (claimed[word] & mask) !== 0)
        throw new Error(`Word ${word} is outside the state or named twice.`);
      claimed[word] |= mask;
      if (role === 'deferred') deferred.push(word);
      if (role === 'stored') this.places.push([word, mask]);
    });
    this.deferred = deferred.sort((a, b) => a - b);
  }

  save(s: Int32Array): unknown {
    return this.root.save(s, 0);
  }

  /** Loads a stored form into a zeroed state, checking each field's name and range. */
  load(s: Int32Array, stored: unknown, where: string): void {
    this.root.load(s, 0, stored, where);
  }

  /** Gives `s` the value that `after` has in each stored field where it differs from `before`. */
  applyDifference(s: Int32Array, before: Int32Array, after: Int32Array): void {
    for (const [word, mask] of this.places) {
      if ((before[word] ^ after[word]) & mask) s[word] = (s[word] & ~mask) | (after[word] & mask);
    }
  }

  /** 53 bits that identify the position, whatever luck is to come: the generator and unread draws are left out. */
  hash(s: Int32Array): number {
    let low = 0x811c9dc5 | 0;
    let high = 0x2545f491;
    let next = 0;
    let skip = this.deferred.length > 0 ? this.deferred[0] : -1;
    for (let at = Head.Turn; at < s.length; at++) {
      let word = s[at];
      if (at === skip) {
        if (word < 0) word = 0;
        skip = ++next < this.deferred.length ? this.deferred[next] : -1;
      }
      low = Math.imul(low ^ word, 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high ^ word, 0x85ebca6b);
      high ^= high >>> 13;
    }
    return (high >>> 11) * 0x100000000 + (low >>> 0);
  }
}
