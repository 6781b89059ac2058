import type { Generation } from '../core/features.js';
import type { Game } from '../core/game.js';
import { game as emerald } from './emerald/game.js';
import { game as firered } from './firered/game.js';
import { addGame } from './index.js';
import { game as leafgreen } from './leafgreen/game.js';
import type { GameOf } from './list.js';
import { game as red } from './red/game.js';
import { game as yellow } from './yellow/game.js';

const ALL: Record<GameOf<Generation>, Game> = { red, yellow, emerald, firered, leafgreen };

/** Loads every game at once, so that a program need not wait for `loadGame`. */
export function addAllGames(): void {
  Object.values(ALL).forEach(addGame);
}
