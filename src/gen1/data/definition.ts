// What one game of this generation says of itself. The rest it shares with the others.
import type { GameDefinition } from '../../core/game.js';
import type { Change, RedSpeciesData, RedTrainerClassData, RedTrainerData } from './types.js';

/** The rules in which this generation's games differ. */
export interface Gen1Switches {
  /** A flinching move ends its target's recharge in a link battle, whether or not it flinches. */
  readonly linkFlinchEndsRecharge: boolean;
}

export interface Gen1Definition extends GameDefinition {
  readonly trainers: readonly RedTrainerData[];
  readonly speciesChanges?: readonly Change<RedSpeciesData>[];
  readonly classChanges?: readonly Change<RedTrainerClassData>[];
  readonly switches: Gen1Switches;
}
