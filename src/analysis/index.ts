export type { Player } from './players/player.js';
export { createPlayer, PLAYER_NAMES, type PlayerName } from './players/registry.js';
export { estimate, type Estimate } from './sim/estimate.js';
export { replayBattle, simulate, type PlayedFight } from './sim/simulate.js';
export type { NextFight, Simulation } from './sim/simulation.js';
export {
  addTallies,
  type Example,
  type FightTally,
  type ItemTally,
  type KnockoutTally,
  type MemberTally,
  type Tally,
} from './sim/tally.js';
export { vary, type Variation } from './sim/vary.js';
