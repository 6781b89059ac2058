import { argumentCheck as check } from '../../core/check.js';
import type { Dex } from '../../core/dex.js';
import { movesAtLevel } from '../../core/learnset.js';
import { findSpecies } from '../pastes/resolve.js';
import { untrained } from '../party.js';
import { makeTeam, type Team } from '../team.js';

/** A wild Pokémon, which knows the last four moves that it has learnt by its level. As a foe, the rest is left to chance. */
export function wildTeam(speciesName: string, level: number, dex: Dex): Team {
  const species = findSpecies(speciesName, dex) ?? dex.species.get(speciesName);
  check.integer(level, 'level', 1, 100);
  const moves = movesAtLevel(species, level);
  return makeTeam({
    game: dex.game,
    source: 'wild',
    party: [untrained({ species: species.id, level, moves }, dex)],
  });
}
