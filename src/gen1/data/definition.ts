// What one game of this generation says of itself. The rest it shares with the others.
import type { GameDefinition } from '../../core/game.js';
import type { Change, RedSpeciesData, RedTrainerClassData, RedTrainerData } from './types.js';

/** The rules in which this generation's games differ. */
export interface Gen1Switches {
  /** A flinching move ends its target's recharge in a link battle, whether or not it flinches. */
  readonly linkFlinchEndsRecharge: boolean;
  /** Under Disable, the check for Struggle takes a PP Up for PP, and the menu then offers no move. */
  readonly ppUpsPreventStruggle: boolean;
  /** A trainer uses items and switches even while its Pokémon is charging, thrashing, biding or raging. */
  readonly aiActsWhileLockedIn: boolean;
  /** Ethers and Elixers work on a Pokémon that is out and has transformed. */
  readonly ppItemsWorkAfterTransform: boolean;
  /** With this species out, this class rates a move's type as neutral so many times in 256. */
  readonly aiIgnoresTypes: { readonly class: string; readonly species: string; readonly chance: number } | null;
}

export interface Gen1Definition extends GameDefinition {
  readonly trainers: readonly RedTrainerData[];
  readonly speciesChanges?: readonly Change<RedSpeciesData>[];
  readonly classChanges?: readonly Change<RedTrainerClassData>[];
  readonly switches: Gen1Switches;
}
