import type { PokemonSet } from '../../core/setup.js';
import type { GameId } from '../../core/vocabulary.js';

/** A party, with whatever else its source says about its owner. */
export interface Team {
  readonly game: GameId;
  /** `paste` covers JSON and packed text too. */
  readonly source: 'paste' | 'save' | 'trainer' | 'wild';
  /** The team's title in a backup, the player's name in a save, or the trainer's. */
  readonly name: string | null;
  readonly party: readonly PokemonSet[];
  /** The id of the game's trainer whose team it is. */
  readonly trainer: string | null;
  /** A save's boxes in order, empty ones included. */
  readonly boxes: readonly (readonly PokemonSet[])[];
  readonly badges: readonly string[];
  readonly bag: Readonly<Record<string, number>>;
  /** The species in a save's Pokédex. */
  readonly caught: readonly string[];
  /** What the reader ignored or assumed. */
  readonly notices: readonly string[];
}

export function makeTeam(known: Pick<Team, 'game' | 'source' | 'party'> & Partial<Team>): Team {
  return { name: null, trainer: null, boxes: [], badges: [], bag: {}, caught: [], notices: [], ...known };
}
