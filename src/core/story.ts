// The fights that a game's story leads through, and how a save shows which are behind the player.

/** What a save says of the story, by the game's own numbers. */
export interface StoryMarks {
  flag(number: number): boolean;
  /** A script variable in the third generation; in the first, the byte at this place in the file. */
  value(number: number): number;
  readonly isPlayerFemale: boolean;
}

/** What decides which of the rival's teams a player meets. A field is absent where it is unknown or plays no part. */
export interface StoryBranch {
  /** The species that the player chose. */
  readonly starter?: string;
  /** What the rival's Eevee becomes, in Yellow. */
  readonly evolution?: string;
  /** Who the rival is, in Emerald: `may` or `brendan`. */
  readonly rival?: string;
}

/** Which way a player's story has gone, and what is left of it. */
export interface Progress extends StoryBranch {
  /** A trainer's id for each fight that is still to be had, in order. */
  readonly ahead: readonly string[];
}

/** One trainer that a fight can be against, and for which players. */
export interface StoryOpponent extends StoryBranch {
  readonly trainer: string;
}

/** One meeting of the story. */
export interface StoryFight {
  /** `league` is the Elite Four and the Champion. */
  readonly role: 'leader' | 'rival' | 'boss' | 'league';
  readonly place: string;
  /** One for each branch that changes the fight. Where the branch is still open, the first that fits is taken. */
  readonly opponents: readonly StoryOpponent[];
  /** A badge whose holder has the fight behind them: the leader's own, or one that is out of reach until then. */
  readonly badge?: string;
  /** It is against the player's own rival, who may also be the Champion. */
  readonly isRival?: boolean;
  /** The story goes on without it. */
  readonly isOptional?: boolean;
  /** Has it been won, or has the chance of it gone? */
  isOver?(marks: StoryMarks): boolean;
  /** For a fight that comes after the Hall of Fame: can it be had yet? */
  isOpen?(marks: StoryMarks): boolean;
}

/** A game's story. */
export interface Story {
  /** The species that the player can start with, in Pokédex order. */
  readonly starters: readonly string[];
  /** In the order that a player usually meets them. */
  readonly fights: readonly StoryFight[];
  branchOf(marks: StoryMarks): StoryBranch;
  /** Has the player entered the Hall of Fame? The games then forget who in the League was beaten. */
  isFinished(marks: StoryMarks): boolean;
}

/** A fight against one trainer, whatever the branch. */
export function against(trainer: string): StoryOpponent[] {
  return [{ trainer }];
}

/** A gym's leader, who is beaten once the player holds the badge. */
export function leader(trainer: string, place: string, badge: string): StoryFight {
  return { role: 'leader', place, opponents: against(trainer), badge };
}

/** A test of one of a save's flags. */
export function flag(number: number): (marks: StoryMarks) => boolean {
  return (marks) => marks.flag(number);
}

/** A test that one of a save's values has reached `least`. */
export function reached(number: number, least: number): (marks: StoryMarks) => boolean {
  return (marks) => marks.value(number) >= least;
}
