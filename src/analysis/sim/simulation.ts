import type { Battle } from '../../core/battle.js';
import type { StoredBattle } from '../../core/stored.js';
import { argumentCheck as check } from '../../core/check.js';
import type { BattleSetup, SideSetup } from '../../core/setup.js';
import type { BattleKind } from '../../core/vocabulary.js';
import { createBattle, loadBattle } from '../../games/index.js';
import type { Strategy } from '../strategy/strategy.js';
import type { PlayerName } from '../players/registry.js';

const DEFAULT_TURN_LIMIT = 1000;
const LARGEST_TURN_LIMIT = 100_000;

/** A later fight of a gauntlet. All but `opponent` default as in a setup. */
export interface NextFight {
  readonly opponent: SideSetup;
  readonly kind?: BattleKind;
  readonly doubles?: boolean;
  readonly terrain?: BattleSetup['terrain'];
  readonly weather?: BattleSetup['weather'];
}

/** What to play many times over. Apart from the setup's packs, it is plain data that can be sent to a worker. */
export interface Simulation {
  /** Battle `i` depends only on this setup's seed and on `i`. */
  readonly setup: BattleSetup;
  /** The fights that follow a win, into which p1 carries HP, PP, status, items and experience. */
  readonly gauntlet?: readonly NextFight[];
  /** A battle in progress, from `Battle.toJSON`, to play on from. The setup then gives only the seed and the packs. */
  readonly position?: StoredBattle;
  /** Default `greedy`. It can be a solution or its strategy. With a plan, it decides whatever the plan does not. */
  readonly p1?: PlayerName | Strategy | { readonly strategy: Strategy };
  /** Default `greedy`. It plays only link battles: in the others the game does. */
  readonly p2?: PlayerName;
  /** A plan for p1, such as `vs Geodude: Water Gun; heal below 30%`. */
  readonly plan?: string;
  /** A fight still going after this many turns is a draw. Default 1,000. */
  readonly turnLimit?: number;
}

/** The setup of each fight, with p1 as it is before the first. */
export function setupsOf({ setup, gauntlet = [] }: Simulation): BattleSetup[] {
  const { game, packs, style, newMoves, sides } = setup;
  const player: SideSetup = { ...sides[0], active: undefined, effects: undefined };
  return [
    setup,
    ...gauntlet.map(({ opponent, kind, doubles, terrain, weather }): BattleSetup => {
      return { game, packs, style, newMoves, kind, doubles, terrain, weather, sides: [player, opponent] };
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
