// What the AI has seen of its foes' moves. It learns one move a turn, as it decides, and forgets when the user leaves.
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { Memory } from '../state/ai-offsets.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active } from '../state/offsets.js';

/** The first of the four words for a position. */
export function seenMovesAt(p: number): number {
  return Memory.SeenMoves + p * MOVE_SLOTS;
}

/** `RecordLastUsedMoveByTarget`. A turn on which the Pokémon could not move takes up a place too. */
export function rememberLastMove(b: Gen3Machine, p: number): void {
  const s = b.s;
  const move = s[Active.LastMove + p];
  for (let at = seenMovesAt(p), end = at + MOVE_SLOTS; at < end && s[at] !== move; at++) {
    if (s[at] !== 0) continue;
    s[at] = move;
    return;
  }
}

export function forgetMoves(b: Gen3Machine, p: number): void {
  const s = b.s;
  const at = seenMovesAt(p);
  s[at] = s[at + 1] = s[at + 2] = s[at + 3] = 0;
}
