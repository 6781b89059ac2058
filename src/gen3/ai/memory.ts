// What the AI has seen of the player's moves. It learns one move a turn, as it decides, and forgets when the user leaves.
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { Memory } from '../state/ai-offsets.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active } from '../state/offsets.js';
import { isOnP1 } from '../state/positions.js';

/** The first of the four words for one of the player's positions. */
export function seenMovesAt(p: number): number {
  return Memory.SeenMoves + (p >> 1) * MOVE_SLOTS;
}

/** `RecordLastUsedMoveByTarget`. A turn on which the Pokémon could not move takes up a place too. */
export function rememberLastMove({ s }: Gen3Machine, p: number): void {
  const move = s[Active.LastMove + p];
  for (let at = seenMovesAt(p), end = at + MOVE_SLOTS; at < end && s[at] !== move; at++) {
    if (s[at] !== 0) continue;
    s[at] = move;
    return;
  }
}

export function forgetMoves({ s }: Gen3Machine, p: number): void {
  if (isOnP1(p)) s.fill(0, seenMovesAt(p), seenMovesAt(p) + MOVE_SLOTS);
}
