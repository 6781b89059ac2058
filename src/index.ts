export { createBattle, gameInfo, GAMES, getDex, getGame, loadBattle, loadGame } from './games/index.js';
export * from './core/public.js';
