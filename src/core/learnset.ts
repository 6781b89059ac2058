import type { SpeciesInfo } from './dex.js';
import { MOVE_SLOTS } from './vocabulary.js';

/** The moves of a wild or ordinary trainer's Pokémon, in every game: the last four different ones that it has learnt. */
export function movesAtLevel(species: Pick<SpeciesInfo, 'learnset'>, level: number): string[] {
  const known: string[] = [];
  for (const [learntAt, move] of species.learnset) {
    if (learntAt > level || known.includes(move)) continue;
    if (known.length === MOVE_SLOTS) known.shift();
    known.push(move);
  }
  return known;
}
