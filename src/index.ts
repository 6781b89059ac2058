export * from './core/public.js';
export { createBattle, getDex, loadBattle } from './games.js';
