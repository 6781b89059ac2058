import type { RedSpeciesData } from './types.js';

/** The moves of a wild or ordinary trainer's Pokémon: the last four different ones that it has learnt. `WriteMonMoves`. */
export function movesAtLevel(species: Pick<RedSpeciesData, 'learnset'>, level: number): string[] {
  const known: string[] = [];
  for (const [learntAt, move] of species.learnset) {
    if (learntAt > level || known.includes(move)) continue;
    if (known.length === 4) known.shift();
    known.push(move);
  }
  return known;
}
