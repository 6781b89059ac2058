// The single-player game's words in the state, which follow the AI's.
import { Thought } from './ai-offsets.js';

export const enum Player {
  /** `PlayerFlag` bits. */
  Flags = Thought.End,
  /** A bit for each party member, of either side, whose species the Pokédex shows as caught. */
  Caught = Flags + 1,
  /** Failed attempts to flee. */
  RunTries = Caught + 1,
  Money = RunTries + 1,
  /** For p2a, then p2b: a bit for each of the player's slots that has faced the Pokémon there. */
  Faced = Money + 1,
  End = Faced + 2,
}

export const enum PlayerFlag {
  ShiftStyle = 1 << 0,
  AskToForget = 1 << 1,
  /** An Amulet Coin has been out. */
  DoubleMoney = 1 << 2,
  /** One of the player's Pokémon has fainted this turn, and no replacement has left both sides standing: no shift. */
  JustFainted = 1 << 3,
  /** In Oak's lesson, until the player has lowered a stat of the foe's: the player's moves cannot miss. */
  NoMisses = 1 << 4,
  /** In Oak's lesson, until the foe has lost HP: no hit is critical. */
  NoCriticals = 1 << 5,
}

/** The handing out of experience, which can stop for a move to be forgotten. */
export const enum Reward {
  /** The party slot being rewarded, plus one; 0 between rewards. */
  Slot = Player.End,
  /** The experience that it has still to receive. */
  Left = Slot + 1,
  /** The entry of its learnset to look at next, plus one; 0 unless it has just gained a level. */
  Lesson = Left + 1,
  End = Lesson + 1,
}

/** Two counts to a word, for each item that has a use in battle. */
export const BAG_START = Reward.End;
