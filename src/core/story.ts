/** What the player chose at the start, which decides the rival's teams. */
export interface StoryChoices {
  /** The place of the player's starter in `Story.starters`. */
  readonly starter: number;
  /** One of `Story.rivals`. Default the first. */
  readonly rival?: string | undefined;
}

/** A stretch of a game, with each fight's trainer id and place. */
export interface Chapter {
  readonly title: string;
  readonly fights: readonly (readonly [trainer: string, place: string])[];
}

/** The fights that matter in a game, in the order that a player usually meets them. */
export interface Story {
  /** The species that the player chooses from, in Pokédex order. */
  readonly starters: readonly string[];
  /** Who the rival can be, where that depends on the player. */
  readonly rivals: readonly string[];
  chapters(choices: StoryChoices): Chapter[];
}
