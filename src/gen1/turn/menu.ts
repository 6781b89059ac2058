// What a player is offered at each stop.
import { Action, forgetChoice } from '../../core/choice.js';
import { Head, Stop } from '../../core/machine.js';
import { listMoveSlots, listSwitchSlots } from '../../core/menu.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { dropLateFlinch } from '../effects/flinch-recharge.js';
import { releaseSpentTrap } from '../effects/trapping.js';
import { BOTH_SIDES, countMoves, memberAt, reserves, waitFor, type RedMachine } from '../state/machine.js';
import { slotsWithPp } from '../state/pp.js';
import { Asked, At, Has, Kind, Mon, Own, Side, Solo } from '../state/words.js';

/** The positions that see the menu at the start of a turn, as a mask. */
export function positionsToAsk(b: RedMachine): number {
  const s = b.s;
  const p1 = s[Side.P1 + Own.Flags] & Has.Committed ? 0 : Asked.P1;
  return s[Side.P2 + Own.Flags] & Has.Committed || s[At.Kind] !== Kind.Link ? p1 : p1 | Asked.P2;
}

/** Stops for the next turn's choices. */
export function awaitTurn(b: RedMachine): void {
  const s = b.s;
  if ((s[Side.P1 + Own.Flags] | s[Side.P2 + Own.Flags]) & (Has.Flinch | Has.Trapping)) {
    for (const side of BOTH_SIDES) {
      releaseSpentTrap(b, side);
      dropLateFlinch(b, side);
    }
  }
  s[At.Progress] = 0;
  waitFor(b, Stop.Turn, positionsToAsk(b));
}

function listMoves(b: RedMachine, side: Side, out: Int32Array): number {
  const s = b.s;
  const flags = s[side + Own.Flags];
  let slots = flags & (Has.KeptMove | Has.Trapped) ? 0 : slotsWithPp(s[side + Own.Pp]);
  if (flags & Has.Disable) slots &= ~(1 << (s[side + Own.DisabledSlot] - 1));
  if (slots !== 0) return listMoveSlots(slots, out);
  out[0] = Action.Fight;
  return 1;
}

function listPrompt(b: RedMachine, stop: Stop, out: Int32Array): number {
  if (stop === Stop.Mimic) return listMoveSlots((1 << countMoves(b, Side.P2 + Own.Moves)) - 1, out);
  let count = 0;
  out[count++] = Action.Stay;
  if (stop === Stop.Shift) return listSwitchSlots(reserves(b, Side.P1), out, count);
  const moves = memberAt(Side.P1, b.s[At.Learner]) + Mon.Moves;
  for (let slot = 0; slot < MOVE_SLOTS; slot++)
    if (!b.rules.moves[b.s[moves + slot]].hm) out[count++] = forgetChoice(slot);
  return count;
}

export function listChoices(b: RedMachine, side: Side, out: Int32Array): number {
  const stop: Stop = b.s[Head.Stop];
  if (stop !== Stop.Turn && stop !== Stop.Replace) return listPrompt(b, stop, out);
  let count = listSwitchSlots(reserves(b, side), out, stop === Stop.Turn ? listMoves(b, side, out) : 0);
  if (b.s[At.Kind] === Kind.Wild && (b.s[At.Solo] & Solo.MustReplace) === 0) out[count++] = Action.Run;
  return count;
}
