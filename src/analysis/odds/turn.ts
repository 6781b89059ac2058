import type { Battle } from '../../core/battle.js';
import { argumentCheck as check } from '../../core/check.js';
import type { BattleEvent } from '../../core/events.js';
import { readChoices, type Choices, type JointChoice } from '../../core/legal.js';
import { machineOf, withState } from '../../core/live-battle.js';
import { enumerate, Inquirer } from '../enumerate.js';
import { Fraction } from '../fraction.js';
import { countsBehind, withCounts } from '../knowledge/index.js';
import { EXACT, playSample, readEffort, type Effort, type Precision, type Probability } from '../weigh.js';

/** One state in which a step can leave a battle. */
export interface TurnOutcome extends Probability {
  /** A new battle in that state, with the luck of `seed` to come. */
  battle(seed?: number): Battle;
}

/** The distinct outcomes of a step, likeliest first. Their fractions total exactly 1. */
export interface TurnOdds extends Precision {
  readonly outcomes: readonly TurnOutcome[];
}

/** Beyond this many, the hidden counters behind exact outcomes are not worth listing. */
const MOST_OUTCOMES = 500_000;

/** States take memory, so an outcome keeps only the means to make its own again. */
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
    const battle = this.make(this.recipe);
    battle.reseed(seed);
    return battle;
  }

  toJSON(): Probability {
    return { chance: this.chance, fraction: this.fraction };
  }
}

function exactOutcomes(origin: Battle, choices: JointChoice, paths: number): TurnOutcome[] | null {
  const branches = enumerate(machineOf(origin), choices, {}, { paths });
  if (!branches) return null;
  const make = ([state, counts]: readonly [Int32Array, number[]]): Battle => {
    const battle = withState(origin, state);
    withCounts(machineOf(battle), counts);
    return battle;
  };
  const b = machineOf(origin.clone());
  const outcomes: TurnOutcome[] = [];
  for (const { state, chance } of branches) {
    b.s.set(state);
    for (const [counts, share] of countsBehind(b)) {
      if (outcomes.push(new Outcome(make, [state, counts] as const, chance.times(share))) > MOST_OUTCOMES) return null;
    }
  }
  return outcomes;
}

function sampledOutcomes(origin: Battle, choices: JointChoice, samples: number): TurnOutcome[] {
  const start = machineOf(origin);
  const inquirer = new Inquirer(start, {});
  const { b } = inquirer;
  const play = (index: number): Int32Array => {
    playSample(inquirer, start, choices, index);
    b.engine.tidy?.(b);
    return b.s;
  };
  const firstByHash = new Map<number, number>();
  const counts = new Int32Array(samples);
  for (let index = 0; index < samples; index++) {
    const hash = b.rules.layout.hash(play(index));
    const first = firstByHash.get(hash) ?? index;
    firstByHash.set(hash, first);
    counts[first]++;
  }
  const make = (index: number): Battle => withState(origin, play(index));
  const shares: Fraction[] = [];
  return Array.from(firstByHash.values(), (index) => {
    return new Outcome(make, index, (shares[counts[index]] ??= Fraction.of(counts[index], samples)));
  });
}

/**
 * Every state that `battle.step(choices)` can reach, whatever the luck and the game's AI do, and whatever the hidden
 * counters hold. The battle is not touched.
 */
export function turnOdds(battle: Battle, choices: Choices, effort: Effort = {}): TurnOdds {
  check.fields(effort, 'effort', ['budget', 'samples']);
  const joint = readChoices(machineOf(battle), choices);
  const [paths, samples] = readEffort(effort);
  const origin = battle.clone();
  const exact = exactOutcomes(origin, joint, paths);
  const outcomes = exact ?? sampledOutcomes(origin, joint, samples);
  outcomes.sort((one, other) => other.chance - one.chance);
  return { ...(exact ? EXACT : { exact: false, samples }), outcomes };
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
