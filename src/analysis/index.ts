export type { Player } from './players/player.js';
export { createPlayer, PLAYER_NAMES, type PlayerName } from './players/registry.js';
