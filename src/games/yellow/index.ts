// `tallgrass/yellow`: Yellow alone, without any other game's tables.
import { entryPoint } from '../entry-point.js';
import { game } from './game.js';

export * from '../../core/public.js';

export const { createBattle, loadBattle, getDex, walk } = entryPoint(game);
