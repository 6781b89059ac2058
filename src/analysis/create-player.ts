import { argumentCheck as check } from '../core/check.js';
import { LARGEST_SEED } from '../core/check-setup.js';
import { SIDES, type Side } from '../core/vocabulary.js';
import { SearchPlayer } from './search/player.js';
import type { Goal } from './strategy/stakes.js';
import { GreedyPlayer } from './players/greedy.js';
import type { Player } from './players/player.js';
import { RandomPlayer } from './players/random.js';

/** A built-in player. */
export type PlayerName = 'random' | 'greedy' | 'search';

const PLAYERS: Record<PlayerName, new (side: Side, goal?: Goal) => Player> = {
  random: RandomPlayer,
  greedy: GreedyPlayer,
  search: SearchPlayer,
};

/** The built-in players, weakest first. */
export const PLAYER_NAMES = Object.keys(PLAYERS) as readonly PlayerName[];

/**
 * A built-in player for one side. With the battle's own seed, it plays as it does in a simulation. Only `search`
 * heeds the goal, which defaults to `survivors` against the game and to `win` in a link battle.
 */
export function createPlayer(name: PlayerName, side: Side, seed = 0, goal?: Goal): Player {
  const player = new PLAYERS[check.word(name, 'player', PLAYER_NAMES)](check.word(side, 'side', SIDES), goal);
  player.restart(check.integer(seed, 'seed', 0, LARGEST_SEED));
  return player;
}
