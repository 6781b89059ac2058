import type { Battle } from '../../core/battle.js';
import { argumentCheck as check } from '../../core/check.js';
import type { BattleEvent } from '../../core/events.js';
import { readChoices, type Choices } from '../../core/legal.js';
import { machineOf, withState } from '../../core/live-battle.js';
import type { Branch } from '../branches.js';
import { weighStates, type Effort, type Precision, type Probability } from '../weigh.js';

/** One state in which a step can leave a battle. */
export interface TurnOutcome extends Probability {
  /** A new battle in that state, with the luck of `seed` to come. */
  battle(seed?: number): Battle;
}

/** The distinct outcomes of a step, likeliest first. Their fractions total exactly 1. */
export interface TurnOdds extends Precision {
  readonly outcomes: readonly TurnOutcome[];
}

class Outcome implements TurnOutcome {
  readonly chance: number;

  constructor(
    private readonly origin: Battle,
    private readonly branch: Branch,
  ) {
    this.chance = branch.chance.toNumber();
  }

  get fraction(): string {
    return this.branch.chance.toString();
  }

  battle(seed = 0): Battle {
    const battle = withState(this.origin, this.branch.state);
    battle.reseed(seed);
    return battle;
  }

  toJSON(): Probability {
    return { chance: this.chance, fraction: this.fraction };
  }
}

/** Every state that `battle.step(choices)` can reach, whatever the luck and the game's AI do. The battle is not touched. */
export function turnOdds(battle: Battle, choices: Choices, effort: Effort = {}): TurnOdds {
  check.fields(effort, 'effort', ['budget', 'samples']);
  const b = machineOf(battle);
  const [branches, precision] = weighStates(b, readChoices(b, choices), effort);
  const origin = battle.clone();
  const outcomes = branches.map((branch) => new Outcome(origin, branch));
  return { ...precision, outcomes: outcomes.sort((one, other) => other.chance - one.chance) };
}

/** A step that was played on a copy. */
export interface Preview {
  readonly battle: Battle;
  readonly events: BattleEvent[];
}

/** Plays choices on a copy, with the luck of `seed` or else the very luck that the battle has coming. */
export function preview(battle: Battle, choices: Choices, seed?: number): Preview {
  const copy = battle.clone();
  if (seed !== undefined) copy.reseed(seed);
  return { battle: copy, events: copy.step(choices) };
}
