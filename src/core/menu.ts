// Turns a mask of slots into choices. Bots do this twice a turn on masks that no processor can predict, so there is no
// branch on a slot: every choice is written, and only those in the mask are counted.
import { moveChoice, switchChoice, type Choice } from './choice.js';
import { MOVE_SLOTS, PARTY_SIZE } from './vocabulary.js';

const FIRST_MOVE = moveChoice(0);
const FIRST_SWITCH = switchChoice(0);
const NEXT_SLOT = moveChoice(1) - FIRST_MOVE;
/** A bit for each move slot. */
export const ALL_SLOTS = (1 << MOVE_SLOTS) - 1;

function listSlots(first: Choice, size: number, slots: number, out: Int32Array, listed: number): number {
  let count = listed;
  for (let slot = 0; slot < size; slot++) {
    out[count] = first + slot * NEXT_SLOT;
    count += (slots >> slot) & 1;
  }
  return count;
}

/** Starts the list with the moves in these slots, and returns how many there are. */
export function listMoveSlots(slots: number, out: Int32Array): number {
  if (slots !== ALL_SLOTS) return listSlots(FIRST_MOVE, MOVE_SLOTS, slots, out, 0);
  out[0] = FIRST_MOVE;
  out[1] = FIRST_MOVE + NEXT_SLOT;
  out[2] = FIRST_MOVE + 2 * NEXT_SLOT;
  out[3] = FIRST_MOVE + 3 * NEXT_SLOT;
  return MOVE_SLOTS;
}

/** Appends a switch to each of these party slots, and returns the new count. */
export function listSwitchSlots(slots: number, out: Int32Array, listed: number): number {
  return listSlots(FIRST_SWITCH, PARTY_SIZE, slots, out, listed);
}
