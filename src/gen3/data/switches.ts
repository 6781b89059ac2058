/** The rules in which this generation's games differ. A game names those that are not as in `USUAL_SWITCHES`. */
export interface Gen3Switches {
  /** `BattleStartClearSetData` takes no Quick Claw draw, so every Quick Claw works for the order of the entry effects. */
  readonly openingQuickClawsWork: boolean;
  /** Added to an added effect's chance in a hundred. It is 1 where `Cmd_seteffectwithchance` tests "at most". */
  readonly addedEffectBonus: number;
  /** A King's Rock takes its chance from the figure of whatever item p1a holds. */
  readonly kingsRockReadsFirstItem: boolean;
  /** Thief and Covet end at Sticky Hold's message, before the check for a faint. */
  readonly stickyHoldEndsTheft: boolean;
  /** Teeter Dance goes through every position, the user's and empty ones too. */
  readonly teeterDanceVisitsAll: boolean;
  /** `AreAllMovesUnusable`: choosing to Struggle in a double battle draws a target, which is thrown away. */
  readonly struggleDrawsTarget: boolean;
  /** A Pokémon that leaves wipes its ally's last move taken, as well as its foes'. */
  readonly leavingWipesAllysLastTaken: boolean;
  /** The status of a contact ability that the last of several hits sets off becomes the move's added effect. */
  readonly contactStatusComesBack: boolean;
  /** A Destiny Bond that is due strikes when Spikes knock out a newcomer. */
  readonly spikesKeepDestinyBond: boolean;
  /** Hidden Power is readied after the test of obedience, so a move used in its place inherits nothing. */
  readonly hiddenPowerReadiesLate: boolean;
  /** A Pokémon that disobeys an order to use Focus Punch never picks another move. */
  readonly focusPunchHasNoStandIn: boolean;
  /** An Amulet Coin doubles the prize from the trainer's side too. */
  readonly anyAmuletCoinCounts: boolean;
  /** By the number of badges, what a loss costs for each level of the party's highest. Null if the battle takes nothing. */
  readonly lossPerLevel: readonly number[] | null;
  /** Outside battle, poison takes 1 HP in this many steps. */
  readonly poisonSteps: number;

  /** The AI scores by the scripts as they were before Emerald revised them. */
  readonly aiEarlierScripts: boolean;
  /** Among equal scores, the first best move counts twice unless it is in the first slot. */
  readonly aiWeightsTies: boolean;
  /** The AI believes that its target has every move. */
  readonly aiAssumesEveryMove: boolean;
  /** The AI keeps one note of an ability and one of an item for the player's whole side, and never clears them. */
  readonly aiNotesBySide: boolean;
  /** The AI reads a move that was never made as an attack with Teleport's effect, and of no known type. */
  readonly aiMisreadsLostMove: boolean;
  /** In a double battle the AI scores against one foe, picked at random, as if in a single battle. */
  readonly aiScoresOneTarget: boolean;
  /** The last move that the AI worked out stays as the move in progress, by which its partner compares the bench. */
  readonly aiLeavesMoveInProgress: boolean;
  /** The Pokémon picked for a switch that was called off is the one to replace a faint in that turn. */
  readonly aiKeepsCalledOffSwitch: boolean;
}

/** Emerald's. */
export const USUAL_SWITCHES: Gen3Switches = {
  openingQuickClawsWork: false,
  addedEffectBonus: 0,
  kingsRockReadsFirstItem: false,
  stickyHoldEndsTheft: false,
  teeterDanceVisitsAll: false,
  struggleDrawsTarget: false,
  leavingWipesAllysLastTaken: false,
  contactStatusComesBack: false,
  spikesKeepDestinyBond: false,
  hiddenPowerReadiesLate: false,
  focusPunchHasNoStandIn: false,
  anyAmuletCoinCounts: false,
  lossPerLevel: null,
  poisonSteps: 4,
  aiEarlierScripts: false,
  aiWeightsTies: false,
  aiAssumesEveryMove: false,
  aiNotesBySide: false,
  aiMisreadsLostMove: false,
  aiScoresOneTarget: false,
  aiLeavesMoveInProgress: false,
  aiKeepsCalledOffSwitch: false,
};
