/** The generations whose rules exist. */
export type Generation = 1 | 3;

/** What a game's battles have. Ask for one of these, and never compare a game's id. */
export interface Features {
  readonly abilities: boolean;
  readonly heldItems: boolean;
  readonly natures: boolean;
  readonly genders: boolean;
  readonly friendship: boolean;
  /** Stats grow from DVs and stat experience, not from IVs and EVs. */
  readonly dvs: boolean;
  readonly doubles: boolean;
  readonly weather: boolean;
  /** The ground matters, to Nature Power and its kin. */
  readonly terrain: boolean;
  /** Reflect, Light Screen and Mist belong to a side, not to a Pokémon. */
  readonly sideEffects: boolean;
  /** Bad poison is the lasting status `tox`, not `psn` with the `toxic` effect. */
  readonly lastingToxic: boolean;
  /** A Pokémon's first turn out matters, to Fake Out and the AI: it has the effect `firstturn`. */
  readonly firstTurn: boolean;
  /** The species that the player has caught matter, to the Repeat Ball. */
  readonly caughtSpecies: boolean;
  /** Each change of a stage applies the player's badge boosts again. */
  readonly stackingBadges: boolean;
  /** What a move's accuracy is out of. */
  readonly accuracyScale: 100 | 256;
  /** The AI takes the move with the lowest score, not the highest. */
  readonly aiPrefersLowScores: boolean;
  /** A trainer decides on an item or a switch when its move is due, not when the turn starts. */
  readonly aiActsLate: boolean;
}

/** What each generation's battles have. */
export const FEATURES: Readonly<Record<Generation, Features>> = {
  1: {
    abilities: false,
    heldItems: false,
    natures: false,
    genders: false,
    friendship: false,
    dvs: true,
    doubles: false,
    weather: false,
    terrain: false,
    sideEffects: false,
    lastingToxic: false,
    firstTurn: false,
    caughtSpecies: false,
    stackingBadges: true,
    accuracyScale: 256,
    aiPrefersLowScores: true,
    aiActsLate: true,
  },
  3: {
    abilities: true,
    heldItems: true,
    natures: true,
    genders: true,
    friendship: true,
    dvs: false,
    doubles: true,
    weather: true,
    terrain: true,
    sideEffects: true,
    lastingToxic: true,
    firstTurn: true,
    caughtSpecies: true,
    stackingBadges: false,
    accuracyScale: 100,
    aiPrefersLowScores: false,
    aiActsLate: false,
  },
};
