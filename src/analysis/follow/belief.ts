// The states that a battle may be in, each with its chance.
import type { Battle } from '../../core/battle.js';
import { seedFor } from '../../core/generator.js';
import { machineOf } from '../../core/live-battle.js';
import { copyOf, type Machine } from '../../core/machine.js';
import { BranchSet } from '../branches.js';
import { Fraction } from '../fraction.js';
import { conceal } from '../knowledge/index.js';

/** A concealed state. */
export interface Candidate {
  readonly state: Int32Array;
  readonly chance: number;
}

/** Likeliest first. The chances total 1. */
export type Belief = readonly Candidate[];

const OPENINGS = 64;

export function totalOf(items: readonly { readonly chance: number }[]): number {
  return items.reduce((sum, { chance }) => sum + chance, 0);
}

/**
 * Keeps at most `most` of the items, without bias: those that matter most stay as they are, and the rest are sampled
 * evenly, each survivor standing for those passed over (Fearnhead and Clifford's resampling). Gives the factor by which
 * each one's chance grows, which is 0 if it is dropped.
 */
export function resample(priorities: readonly number[], most: number): number[] {
  if (priorities.length <= most) return priorities.map(() => 1);
  const sorted = Float64Array.from(priorities).sort();
  let rest = sorted.reduce((sum, priority) => sum + priority, 0);
  let kept = 0;
  while (kept < most - 1 && sorted[sorted.length - 1 - kept] * (most - kept) > rest)
    rest -= sorted[sorted.length - ++kept];
  const threshold = rest / (most - kept);
  let run = threshold / 2;
  return priorities.map((priority) => {
    if (priority >= threshold) return 1;
    run += priority;
    if (run < threshold) return 0;
    run -= threshold;
    return threshold / priority;
  });
}

/** Conceals and merges these states, and keeps at most `most`. `like` is any machine of the battle. */
export function beliefOf(like: Machine, candidates: readonly Candidate[], most = Infinity): Belief {
  const b = copyOf(like);
  const total = totalOf(candidates);
  const merged = new BranchSet();
  for (const { state, chance } of candidates) {
    b.s.set(state);
    conceal(b);
    merged.add(b, '', Fraction.near(chance / total));
  }
  const chances = merged.branches.map(({ chance }) => chance.toNumber());
  const factors = resample(chances, most);
  // A large set's states share buffers, which a slice lets go of.
  const kept = merged.branches.flatMap(({ state }, i) =>
    factors[i] ? { state: state.slice(), chance: chances[i] * factors[i] } : [],
  );
  const sum = totalOf(kept);
  return kept.map(({ state, chance }) => ({ state, chance: chance / sum })).sort((x, y) => y.chance - x.chance);
}

/** The ways in which a new battle's opening can go, as when Trace picks a foe. */
export function openingsOf(battle: Battle): Belief {
  const copy = battle.clone();
  const openings = Array.from({ length: OPENINGS }, (_, index) => {
    copy.restart(seedFor(0, index));
    return { state: machineOf(copy).s.slice(), chance: 1 };
  });
  return beliefOf(machineOf(battle), openings);
}

/** The states of `count` plays, spread over a belief by its chances. */
export function* drawsFrom(belief: Belief, count: number): Generator<Int32Array> {
  let [at, reached] = [0, belief[0].chance];
  for (let index = 0; index < count; index++) {
    while (reached < (index + 0.5) / count && at + 1 < belief.length) reached += belief[++at].chance;
    yield belief[at].state;
  }
}
