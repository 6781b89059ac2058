// Turns a mask of slots into choices. Bots do this twice a turn on masks that no processor can predict, so there is no
// loop or branch: every choice is written, and only those in the mask are counted.
import { moveChoice, switchChoice, type Choice } from './choice.js';

const FIRST_MOVE = moveChoice(0);
const FIRST_SWITCH = switchChoice(0);
const NEXT_SLOT = moveChoice(1) - FIRST_MOVE;

function offer(out: Int32Array, count: number, choice: Choice, keep: number): number {
  out[count] = choice;
  return count + (keep & 1);
}

function listFour(first: Choice, slots: number, out: Int32Array, listed: number): number {
  let count = offer(out, listed, first, slots);
  count = offer(out, count, first + NEXT_SLOT, slots >> 1);
  count = offer(out, count, first + 2 * NEXT_SLOT, slots >> 2);
  return offer(out, count, first + 3 * NEXT_SLOT, slots >> 3);
}

/** Starts the list with the moves in these slots, and returns how many there are. */
export function listMoveSlots(slots: number, out: Int32Array): number {
  return listFour(FIRST_MOVE, slots, out, 0);
}

/** Appends a switch to each of these party slots, and returns the new count. */
export function listSwitchSlots(slots: number, out: Int32Array, listed: number): number {
  const count = offer(out, listFour(FIRST_SWITCH, slots, out, listed), FIRST_SWITCH + 4 * NEXT_SLOT, slots >> 4);
  return offer(out, count, FIRST_SWITCH + 5 * NEXT_SLOT, slots >> 5);
}
