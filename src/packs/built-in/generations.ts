import { GAMES, type GameId, type Generation } from '../../index.js';

/** The ids of these generations' games. */
export function gamesOf(...generations: Generation[]): GameId[] {
  return GAMES.filter(({ generation }) => generations.includes(generation)).map(({ id }) => id);
}
