import { argumentCheck as check } from '../../core/check.js';
import type { BattleSetup, SideSetup } from '../../core/setup.js';
import type { BattleKind } from '../../core/vocabulary.js';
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
  /** Default `greedy`. With a plan, this player decides whatever the plan does not. */
  readonly p1?: PlayerName;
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
