export { createBattle, getDex, loadBattle } from './games.js';
export * from './core/public.js';
