import type { Dex } from '../../core/dex.js';
import type { PokemonSet } from '../../core/setup.js';

/** A set's gender once it is of another species, or undefined where that species must decide. */
export function genderAs({ species, gender }: PokemonSet, other: string, dex: Dex): PokemonSet['gender'] {
  const [before, after] = [species, other].map((id) => dex.species.find(id)?.genderRatio);
  const hasBoth = after !== undefined && after > 0 && after < 254;
  return before === after || (hasBoth && gender !== 'N') ? gender : undefined;
}
