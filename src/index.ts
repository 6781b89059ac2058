export {
  createBattle,
  findGame,
  gameInfo,
  GAMES,
  getDex,
  getGame,
  loadBattle,
  loadGame,
  usualGame,
  withGames,
  type ListedGame,
} from './games/index.js';
export * from './core/public.js';
