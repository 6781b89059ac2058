import type { Cartridge } from '../../core/save-layout.js';
import type { PokemonSet } from '../../core/setup.js';
import type { GameId } from '../../core/vocabulary.js';
import type { Progress } from '../../core/story.js';

/** What a save file holds that matters in battle. Everything in it can go straight into a setup. */
export interface SaveFile {
  /** The game whose rules and trainers apply. */
  readonly game: GameId;
  /** What the bytes show. */
  readonly cartridge: Cartridge;
  /** The player's name. */
  readonly trainer: string;
  /** One to six Pokémon, with the stats that the save stores: the games work them out again only on a new level. */
  readonly party: readonly PokemonSet[];
  /** Every box in order, empty ones included. */
  readonly boxes: readonly (readonly PokemonSet[])[];
  /** Those in a Day Care, as they would come back now. */
  readonly dayCare: readonly PokemonSet[];
  /** As the dex of `game` names them. */
  readonly badges: readonly string[];
  /** How many there are of each item that has a use in battle. */
  readonly bag: Readonly<Record<string, number>>;
  /** How many there are of each item in the bag and the PC together. TMs and HMs are `tm01`, `hm01` and so on. */
  readonly owned: Readonly<Record<string, number>>;
  /** The battle style in the game's options. */
  readonly style: 'set' | 'shift';
  /** How far the story has got. Absent if the save is from another cartridge than `game`'s. */
  readonly progress?: Progress;
  /** The species that the Pokédex shows as caught. */
  readonly caught: readonly string[];
  /** What the reader should be told: an older slot was used, an egg was left out, the rules are another game's. */
  readonly notices: readonly string[];
}
