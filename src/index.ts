export { createBattle, getDex, loadBattle } from './games/index.js';
export * from './core/public.js';
