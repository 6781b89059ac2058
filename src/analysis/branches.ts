import { seedFor } from '../core/generator.js';
import type { Machine } from '../core/machine.js';
import type { Fraction } from './fraction.js';

/** One distinct state that a step can reach. It is concealed, so redraw it before playing on. */
export interface Branch {
  readonly state: Int32Array;
  readonly note: string;
  chance: Fraction;
}

interface Entry extends Branch {
  /** The entry before it with the same hash. */
  readonly rival: Entry | undefined;
}

const SLAB_STATES = 256;

let multipliers = new Int32Array(0);

/** Weaker than the layout's hash and several times quicker, since no word waits for the one before. */
function quickHash(s: Int32Array): number {
  if (multipliers.length < s.length) multipliers = s.map((_, at) => seedFor(0, at) | 1);
  const factors = multipliers;
  let hash = 0;
  for (let at = 0; at < s.length; at++) hash = (hash + Math.imul(s[at], factors[at])) | 0;
  return hash >> 2;
}

function sameWords(a: Int32Array, b: Int32Array): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** Branches with equal states and notes, merged. */
export class BranchSet {
  readonly branches: Branch[] = [];
  private readonly byHash = new Map<number, Entry>();
  // Allocating a buffer costs more than playing a turn, so the states of a large set share them.
  private slab = new Int32Array(0);

  /** Returns whether the branch is a new one. */
  add(b: Machine, note: string, chance: Fraction): boolean {
    b.engine.tidy?.(b);
    const hash = quickHash(b.s);
    const rival = this.byHash.get(hash);
    for (let twin = rival; twin; twin = twin.rival) {
      if (twin.note !== note || !sameWords(twin.state, b.s)) continue;
      twin.chance = twin.chance.plus(chance);
      return false;
    }
    const entry = { state: this.keep(b.s), note, chance, rival };
    this.byHash.set(hash, entry);
    this.branches.push(entry);
    return true;
  }

  private keep(s: Int32Array): Int32Array {
    const place = this.branches.length % SLAB_STATES;
    if (this.branches.length < SLAB_STATES) return s.slice();
    if (place === 0) this.slab = new Int32Array(s.length * SLAB_STATES);
    this.slab.set(s, place * s.length);
    return this.slab.subarray(place * s.length, (place + 1) * s.length);
  }
}
