import type { Evolution } from '../../core/party-rules.js';
import type { PokemonSet } from '../../core/setup.js';

/** What the first 151 species can become that is not among them. Any later species needs the National Pokédex to be had. */
const LATER_SPECIES = [
  ...['crobat', 'bellossom', 'politoed', 'espeon', 'umbreon', 'slowking'],
  ...['steelix', 'scizor', 'kingdra', 'porygon2', 'blissey'],
];

export function blocksEvolution(
  _set: PokemonSet,
  { method, species }: Evolution,
  hasNationalDex: boolean,
): string | null {
  if (method === 'friendshipday' || method === 'friendshipnight') return 'This game has no clock.';
  return hasNationalDex || !LATER_SPECIES.includes(species) ? null : 'It cannot evolve before the National Pokédex.';
}
