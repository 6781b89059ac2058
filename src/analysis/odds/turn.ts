import type { Battle } from '../../core/battle.js';
import { argumentCheck as check } from '../../core/check.js';
import type { BattleEvent } from '../../core/events.js';
import { readChoices, type Choices, type JointChoice } from '../../core/legal.js';
import { machineOf } from '../../core/live-battle.js';
import type { BattleView } from '../../core/view.js';
import { enumerate, Inquirer } from '../enumerate.js';
import { Fraction } from '../fraction.js';
import { countsBehind, withCounts } from '../knowledge/index.js';
import { EXACT, playSample, readEffort, type Effort, type Precision, type Probability } from '../weigh.js';

/** One state in which a step can leave a battle. */
export interface TurnOutcome extends Probability {
  /** A new battle in that state, with the luck of `seed` to come. */
  battle(seed?: number): Battle;
  /** That battle's view, without the cost of making it. */
  view(): BattleView;
}

/** The distinct outcomes of a step, likeliest first. Their fractions total exactly 1. */
export interface TurnOdds extends Precision {
  readonly outcomes: readonly TurnOutcome[];
}

/** The same, with each outcome made only as it is reached. They can be gone through more than once. */
export interface LazyTurnOdds extends Precision {
  readonly count: number;
  readonly outcomes: Iterable<TurnOutcome>;
}

type Listing = Pick<LazyTurnOdds, 'count' | 'outcomes'>;

/** Beyond this many, the hidden counters behind exact outcomes are not worth listing. */
const MOST_OUTCOMES = 500_000;

/** States take memory, so an outcome keeps only the means to make its own again, in a battle that all of them share. */
class Outcome<Recipe> implements TurnOutcome {
  readonly chance: number;

  constructor(
    private readonly make: (recipe: Recipe) => Battle,
    private readonly recipe: Recipe,
    private readonly share: Fraction,
  ) {
    this.chance = share.toNumber();
  }

  get fraction(): string {
    return this.share.toString();
  }

  battle(seed = 0): Battle {
    const battle = this.make(this.recipe).clone();
    battle.reseed(seed);
    return battle;
  }

  view(): BattleView {
    return this.make(this.recipe).view();
  }

  toJSON(): Probability {
    return { chance: this.chance, fraction: this.fraction };
  }
}

function exactOutcomes(origin: Battle, choices: JointChoice, paths: number): Listing | null {
  const branches = enumerate(machineOf(origin), choices, {}, { paths });
  if (!branches) return null;
  const shared = origin.clone();
  const b = machineOf(shared);
  const make = ([state, counts]: readonly [Int32Array, number[]]): Battle => {
    b.live.set(state);
    withCounts(b, counts);
    return shared;
  };
  const outcomes: TurnOutcome[] = [];
  for (const { state, chance } of branches) {
    b.live.set(state);
    for (const [counts, share] of countsBehind(b)) {
      if (outcomes.push(new Outcome(make, [state, counts] as const, chance.times(share))) > MOST_OUTCOMES) return null;
    }
  }
  return { count: outcomes.length, outcomes: outcomes.sort((one, other) => other.chance - one.chance) };
}

/** For each sample that is the first with its hash, how many have it. The others get 0. */
function tally(samples: number, hashOf: (index: number) => number): Int32Array {
  const hashes = new Float64Array(samples);
  const counts = new Int32Array(samples);
  // An open hash table, since a Map of a million takes ten times the memory.
  const firsts = new Int32Array(2 * samples).fill(-1);
  for (let index = 0; index < samples; index++) {
    const hash = (hashes[index] = hashOf(index));
    let at = hash % firsts.length;
    while (firsts[at] >= 0 && hashes[firsts[at]] !== hash) at = (at + 1) % firsts.length;
    if (firsts[at] < 0) firsts[at] = index;
    counts[firsts[at]]++;
  }
  return counts;
}

function sampledOutcomes(origin: Battle, choices: JointChoice, samples: number): Listing {
  const start = machineOf(origin);
  const inquirer = new Inquirer(start, {});
  const { b } = inquirer;
  const play = (index: number): Int32Array => {
    playSample(inquirer, start, choices, index);
    b.engine.tidy?.(b);
    return b.s;
  };
  const counts = tally(samples, (index) => b.rules.layout.hash(play(index)));
  const shared = origin.clone();
  const make = (index: number): Battle => (machineOf(shared).s.set(play(index)), shared);
  const sizes = [...new Set(counts)].filter((size) => size > 0).sort((one, other) => other - one);
  function* outcomes(): Generator<TurnOutcome> {
    for (const size of sizes) {
      const share = Fraction.of(size, samples);
      for (let at = counts.indexOf(size); at >= 0; at = counts.indexOf(size, at + 1))
        yield new Outcome(make, at, share);
    }
  }
  return { count: counts.reduce((sum, size) => sum + Math.sign(size), 0), outcomes: { [Symbol.iterator]: outcomes } };
}

/** `turnOdds` for when there may be a million outcomes: it keeps four bytes for each sample. */
export function lazyTurnOdds(battle: Battle, choices: Choices, effort: Effort = {}): LazyTurnOdds {
  check.fields(effort, 'effort', ['budget', 'samples']);
  const joint = readChoices(machineOf(battle), choices);
  const [paths, samples] = readEffort(effort);
  const origin = battle.clone();
  const exact = exactOutcomes(origin, joint, paths);
  return exact ? { ...EXACT, ...exact } : { exact: false, samples, ...sampledOutcomes(origin, joint, samples) };
}

/**
 * Every state that `battle.step(choices)` can reach, whatever the luck and the game's AI do, and whatever the hidden
 * counters hold. The battle is not touched.
 */
export function turnOdds(battle: Battle, choices: Choices, effort: Effort = {}): TurnOdds {
  const { exact, samples, outcomes } = lazyTurnOdds(battle, choices, effort);
  return { exact, samples, outcomes: [...outcomes] };
}

/** A step that was played on a copy. */
export interface Preview {
  readonly battle: Battle;
  readonly events: BattleEvent[];
}

/** Plays choices on a copy, with the luck of `seed` or else the very luck that the battle has coming. */
export function preview(battle: Battle, choices: Choices, seed?: number): Preview {
  const copy = battle.clone();
  if (seed !== undefined) copy.redraw(seed);
  return { battle: copy, events: copy.step(choices) };
}
