// `tallgrass/leafgreen`: LeafGreen, with no other tables than those that it shares with FireRed.
import { entryPoint } from '../entry-point.js';
import { game } from './game.js';

export * from '../../core/public.js';

export const { createBattle, loadBattle, getDex, walk } = entryPoint(game);
