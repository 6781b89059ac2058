// The AI's words in the state. All but its memory are zero except while it is deciding.
import { Party } from './offsets.js';

/** What the trainer remembers. */
export const enum Memory {
  /** A bit for each of its items that it has used. */
  UsedItems = Party.End,
  /** The moves seen from each position: four each, in the order seen. */
  SeenMoves = UsedItems + 1,
  /** Where the AI keeps its notes by side: the last of the player's abilities, and of its items, seen at work. */
  LastAbility = SeenMoves + 16,
  LastItem = LastAbility + 1,
  End = LastItem + 1,
}

/** The decision in progress. */
export const enum Thought {
  Stage = Memory.End,
  /** How many of the turn's decisions are made: see `decide.ts`. */
  Decision = Stage + 1,
  /** The move whose damage or effectiveness it last worked out, where that outlasts the scoring. */
  MoveInProgress = Decision + 1,
  Target = MoveInProgress + 1,
  /** For each target: the best score plus one, or 0 if the target is ruled out; and the slot that has it. */
  BestScore = Target + 1,
  BestSlot = BestScore + 4,
  /** For each target, a byte for each move's score. It is kept only for a listener. */
  Report = BestSlot + 4,
  /** From here on, everything concerns one target. The cursor counts four moves to each strategy. */
  Cursor = Report + 4,
  /** The answer to the AI's latest question, which it can mistake for the weather: see `residue.ts`. */
  Residue = Cursor + 1,
  /** By move slot: its score, and its deferred damage roll. */
  Scores = Residue + 1,
  Rolls = Scores + 4,
  End = Rolls + 4,
}
