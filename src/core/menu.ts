// Turns a mask of slots into choices. Bots do this twice a turn on masks that no processor can predict, so there is no
// branch on a slot: every choice is written, and only those in the mask are counted.
import { moveChoice, switchChoice, type Choice } from './choice.js';
import { MOVE_SLOTS } from './vocabulary.js';

const FIRST_MOVE = moveChoice(0);
const FIRST_SWITCH = switchChoice(0);
const NEXT_SLOT = moveChoice(1) - FIRST_MOVE;
/** A bit for each move slot. */
export const ALL_SLOTS = (1 << MOVE_SLOTS) - 1;

/** How many move slots a mask has. */
export function countSlots(slots: number): number {
  return slots - ((slots >> 1) & 7) - ((slots >> 2) & 3) - (slots >> 3);
}

/** Writes a choice at `count`, and counts it if the mask's lowest bit is set. */
function offer(out: Int32Array, count: number, choice: Choice, slots: number): number {
  out[count] = choice;
  return count + (slots & 1);
}

/** Starts the list with the moves in these slots, and returns how many there are. */
export function listMoveSlots(slots: number, out: Int32Array): number {
  let count = offer(out, 0, FIRST_MOVE, slots);
  count = offer(out, count, FIRST_MOVE + NEXT_SLOT, slots >> 1);
  count = offer(out, count, FIRST_MOVE + 2 * NEXT_SLOT, slots >> 2);
  return offer(out, count, FIRST_MOVE + 3 * NEXT_SLOT, slots >> 3);
}

/** Appends a switch to each of these party slots, and returns the new count. A loop takes twice as long. */
export function listSwitchSlots(slots: number, out: Int32Array, listed: number): number {
  let count = offer(out, listed, FIRST_SWITCH, slots);
  count = offer(out, count, FIRST_SWITCH + NEXT_SLOT, slots >> 1);
  count = offer(out, count, FIRST_SWITCH + 2 * NEXT_SLOT, slots >> 2);
  count = offer(out, count, FIRST_SWITCH + 3 * NEXT_SLOT, slots >> 3);
  count = offer(out, count, FIRST_SWITCH + 4 * NEXT_SLOT, slots >> 4);
  return offer(out, count, FIRST_SWITCH + 5 * NEXT_SLOT, slots >> 5);
}

/** Takes a choice out of a list, and returns the new count. */
export function withoutChoice(choice: Choice, out: Int32Array, count: number): number {
  let kept = 0;
  for (let i = 0; i < count; i++) if (out[i] !== choice) out[kept++] = out[i];
  return kept;
}
