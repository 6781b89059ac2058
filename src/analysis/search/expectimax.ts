// Proves the value of each choice in a small position, by enumerating turn after turn until the bounds meet.
import { copyOf, type Machine } from '../../core/machine.js';
import { enumerate, type Allowance } from '../enumerate.js';
import { joined, pairsOf, type Pair } from '../joint.js';
import { unseenMoves } from '../knowledge/index.js';
import { countStanding } from '../standing.js';
import type { Evaluator } from './evaluator.js';

/** The least and the most that the chance of the goal can be. */
export type Bounds = readonly [low: number, high: number];

const UNKNOWN: Bounds = [0, 1];
/** Red's moves miss once in 256, so no horizon sees the end of every line. */
const TOLERANCE = 1e-4;
const MOST_POKEMON = 3;
const MOST_STOPS = 12;
const BUDGET = 150_000;
/** A slow machine's pace. A time limit caps the budget too, since the clock is not read within one enumeration. */
const PATHS_A_MILLISECOND = 100;
/** What starting an enumeration costs, in paths. */
const OVERHEAD = 10;

function highest(rows: readonly (readonly Bounds[])[], pick: (row: readonly Bounds[]) => number): number {
  return Math.max(...rows.map(pick));
}

function worstOf(replies: readonly Bounds[]): Bounds {
  return [Math.min(...replies.map(([low]) => low)), Math.min(...replies.map(([, high]) => high))];
}

class Prover {
  readonly allowance: Allowance;
  private readonly deadline: number;
  private readonly known = new Map<number, { readonly stops: number; readonly bounds: Bounds }>();

  constructor(
    private readonly evaluator: Evaluator,
    milliseconds: number,
  ) {
    this.allowance = { paths: Math.min(BUDGET, milliseconds * PATHS_A_MILLISECOND) };
    this.deadline = Date.now() + milliseconds;
  }

  /** The bounds of one of the side's choices against each of the foe's. */
  against(b: Machine, own: Pair, stops: number): Bounds[] {
    const { side } = this.evaluator;
    const next = copyOf(b);
    return pairsOf(b, side ^ 1).map((foe) => {
      this.allowance.paths = Date.now() > this.deadline ? 0 : this.allowance.paths - OVERHEAD;
      const branches = this.allowance.paths > 0 && enumerate(b, joined(side, own, foe), {}, this.allowance);
      if (!branches) {
        this.allowance.paths = 0;
        return UNKNOWN;
      }
      let [low, high] = [0, 0];
      for (const { state, chance } of branches) {
        next.live.set(state);
        const bounds = this.value(next, stops - 1);
        low += chance.toNumber() * bounds[0];
        high += chance.toNumber() * bounds[1];
      }
      return [low, high];
    });
  }

  private value(b: Machine, stops: number): Bounds {
    const verdict = this.evaluator.verdict(b);
    if (verdict >= 0) return [verdict, verdict];
    if (stops === 0 || this.allowance.paths <= 0) return UNKNOWN;
    const hash = b.rules.layout.hash(b.s);
    const earlier = this.known.get(hash);
    if (earlier && (earlier.stops >= stops || isTight(earlier.bounds))) return earlier.bounds;

    // With simultaneous moves the value lies between choosing first and choosing second.
    const rows = pairsOf(b, this.evaluator.side).map((own) => this.against(b, own, stops));
    const low = highest(rows, (row) => worstOf(row)[0]);
    const high = Math.min(...rows[0].map((_, reply) => highest(rows, (row) => row[reply][1])));
    this.known.set(hash, { stops, bounds: [low, high] });
    return [low, high];
  }
}

function isTight([low, high]: Bounds): boolean {
  return high - low < TOLERANCE;
}

/** The chance of the goal after each pair, against the foe's best reply, or null if the position is too large. */
export function prove(b: Machine, evaluator: Evaluator, pairs: readonly Pair[], milliseconds: number): Bounds[] | null {
  if (countStanding(b, 0) + countStanding(b, 1) > MOST_POKEMON || unseenMoves(b, evaluator.side) !== 0) return null;
  const prover = new Prover(evaluator, milliseconds);
  for (let stops = 1; stops <= MOST_STOPS && prover.allowance.paths > 0; stops++) {
    const values = pairs.map((own) => worstOf(prover.against(b, own, stops)));
    if (values.every(isTight)) return values;
  }
  return null;
}
