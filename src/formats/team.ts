import type { Cartridge } from '../core/save-layout.js';
import type { PokemonSet } from '../core/setup.js';
import type { GameId } from '../core/vocabulary.js';
import type { Progress } from '../core/story.js';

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
  /** A save's boxes in order, empty ones included. Those after a paste's first six are in one box. */
  readonly boxes: readonly (readonly PokemonSet[])[];
  readonly badges: readonly string[];
  readonly bag: Readonly<Record<string, number>>;
  /** The species in a save's Pokédex. */
  readonly caught: readonly string[];
  /** What a save is from. */
  readonly cartridge?: Cartridge;
  /** Those that a save has in a Day Care, as they would come back now. */
  readonly dayCare?: readonly PokemonSet[];
  /** How many a save has of each item, in the bag and the PC together. TMs and HMs are `tm01`, `hm01` and so on. */
  readonly owned?: Readonly<Record<string, number>>;
  /** The battle style in a save's options. */
  readonly style?: 'set' | 'shift';
  /** How far a save's story has got. Absent if the save is from another cartridge than `game`'s. */
  readonly progress?: Progress;
  /** What the reader ignored or assumed. */
  readonly notices: readonly string[];
}

export function makeTeam(known: Pick<Team, 'game' | 'source' | 'party'> & Partial<Team>): Team {
  return { name: null, trainer: null, boxes: [], badges: [], bag: {}, caught: [], notices: [], ...known };
}
