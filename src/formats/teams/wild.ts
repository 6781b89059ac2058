import { argumentCheck as check } from '../../core/check.js';
import type { Dex } from '../../core/dex.js';
import { movesAtLevel } from '../../core/learnset.js';
import { findSpecies } from '../pastes/resolve.js';
import { untrained } from './party.js';
import { makeTeam, type Team } from './team.js';

/** A wild Pokémon, which knows the last four moves that it has learnt by its level. */
export function wildTeam(speciesName: string, level: number, dex: Dex): Team {
  const species = findSpecies(speciesName, dex) ?? dex.species.get(speciesName);
  check.integer(level, 'level', 1, 100);
  const moves = movesAtLevel(species, level);
  const assumed = dex.features.dvs ? '15 DVs' : '31 IVs, a neutral nature, its first ability and no item';
  return makeTeam({
    game: dex.game,
    source: 'wild',
    party: [untrained({ species: species.id, level, moves }, dex)],
    notices: [`Wild Pokémon vary; this one has ${assumed}.`],
  });
}
