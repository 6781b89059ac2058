import type { Dex, PokemonSet } from 'tallgrass';
import type { Team } from 'tallgrass/formats';

const NO_TEAM = { name: null, trainer: null, boxes: [], badges: [], bag: {}, caught: [], notices: [] };

export function teamOf(party: readonly PokemonSet[], { game }: Dex): Team {
  return { game, source: 'paste', party, ...NO_TEAM };
}
