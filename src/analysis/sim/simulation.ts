import type { Battle } from '../../core/battle.js';
import { argumentCheck as check } from '../../core/check.js';
import type { BattleSetup, SideSetup } from '../../core/setup.js';
import type { StoredBattle } from '../../core/stored.js';
import { createBattle, loadBattle } from '../../games/index.js';
import type { BetweenOptions } from '../between/between-fights.js';
import type { PlayerName } from '../create-player.js';
import type { Goal } from '../strategy/stakes.js';
import type { Strategy } from '../strategy/strategy.js';
import type { Averaging } from './averaging.js';

const DEFAULT_TURN_LIMIT = 1000;
const LARGEST_TURN_LIMIT = 100_000;

/** A later fight of a gauntlet. Its other fields default as in a setup. */
export interface NextFight extends Pick<BattleSetup, 'kind' | 'doubles' | 'terrain' | 'weather'> {
  readonly opponent: SideSetup;
}

/** What to play many times over. Apart from the setup's packs, it is plain data that can be sent to a worker. */
export interface Simulation extends BetweenOptions {
  /** Battle `i` depends only on this setup's seed and on `i`. */
  readonly setup: BattleSetup;
  /** The fights that follow a win. p1 carries its party and bag into each, as `between`, `revive` and `evolve` say. */
  readonly gauntlet?: readonly NextFight[];
  /** A battle in progress, from `Battle.toJSON`, to play on from. The setup then gives only the seed and the packs. */
  readonly position?: StoredBattle;
  /** Default `greedy`. It can be a solution or its strategy. With a plan, it decides whatever the plan does not. */
  readonly p1?: PlayerName | Strategy | { readonly strategy: Strategy };
  /** What `search` plays for as p1. */
  readonly goal?: Goal;
  /** Default `greedy`. It plays only link battles: in the others the game does. */
  readonly p2?: PlayerName;
  /** A plan for p1, such as `vs Geodude: Water Gun; heal below 30%`. */
  readonly plan?: string;
  /** A fight still going after this many turns is a draw. Default 1,000. */
  readonly turnLimit?: number;
  /** DVs or IVs that each battle draws afresh, so that the result is their average. */
  readonly averageOver?: readonly Averaging[];
}

/** The setup of each fight, with p1 as it is before the first. */
export function setupsOf({ setup, gauntlet = [] }: Simulation): BattleSetup[] {
  const { game, packs, style, newMoves, sides } = setup;
  const player: SideSetup = { ...sides[0], active: undefined, effects: undefined };
  return [
    setup,
    ...gauntlet.map(({ opponent, ...field }): BattleSetup => {
      return { game, packs, style, newMoves, ...field, sides: [player, opponent] };
    }),
  ];
}

export function checkTurnLimit(turns = DEFAULT_TURN_LIMIT): number {
  return check.integer(turns, 'turnLimit', 1, LARGEST_TURN_LIMIT);
}

/** The first fight, as it begins. */
export function firstBattle({ setup, position }: Pick<Simulation, 'setup' | 'position'>): Battle {
  return position ? loadBattle(position, setup.packs) : createBattle(setup);
}

/** A solution, which stands for its fight played by its strategy. */
export interface Solved {
  readonly simulation: Simulation;
}

export function simulationOf(given: Simulation | Solved): Simulation {
  return 'simulation' in check.record(given, 'simulation') ? (given as Solved).simulation : (given as Simulation);
}
