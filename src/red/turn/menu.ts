// What a player is offered at each stop.
import { Action, forgetChoice, moveChoice, switchChoice } from '../../core/choice.js';
import { Head, Stop } from '../../core/machine.js';
import { dropLateFlinch } from '../effects/flinch-recharge.js';
import { countMoves, foeOf, has, isLink, memberAt, statusOf, waitFor, type RedMachine } from '../state/machine.js';
import { ppLeft } from '../state/pp.js';
import { At, Has, Kind, Mon, Own, Side, Solo, Status } from '../state/words.js';

/** The positions that see the menu at the start of a turn, as a mask. */
export function positionsToAsk(b: RedMachine): number {
  return (has(b, Side.P1, Has.Committed) ? 0 : 1) | (has(b, Side.P2, Has.Committed) || !isLink(b) ? 0 : 2);
}

/** Stops for the next turn's choices. */
export function awaitTurn(b: RedMachine): void {
  dropLateFlinch(b, Side.P1);
  dropLateFlinch(b, Side.P2);
  b.s[At.Progress] = 0;
  waitFor(b, Stop.Turn, positionsToAsk(b));
}

/** Whether FIGHT shows no list and leaves the selected move as it is. */
export function keepsItsMove(b: RedMachine, side: Side): boolean {
  return ((statusOf(b, side) | b.s[side + Own.Flags]) & (Status.Helpless | Has.Bide | Has.Trapping)) !== 0;
}

function listMoves(b: RedMachine, side: Side, out: Int32Array): number {
  const s = b.s;
  let count = 0;
  if (!keepsItsMove(b, side) && !has(b, foeOf(side), Has.Trapping)) {
    const pp = s[side + Own.Pp];
    const disabled = s[side + Own.DisabledSlot] - 1;
    for (let slot = 0; slot < 4 && s[side + Own.Moves + slot] !== 0; slot++) {
      if (ppLeft(pp, slot) > 0 && slot !== disabled) out[count++] = moveChoice(slot);
    }
  }
  if (count === 0) out[count++] = Action.Fight;
  return count;
}

function listSwitches(b: RedMachine, side: Side, out: Int32Array, listed: number): number {
  const s = b.s;
  const current = s[side + Own.Slot];
  const size = s[side + Own.PartySize];
  let count = listed;
  for (let slot = 0; slot < size; slot++) {
    if (slot !== current && s[memberAt(side, slot) + Mon.Hp] > 0) out[count++] = switchChoice(slot);
  }
  return count;
}

function listPrompt(b: RedMachine, stop: Stop, out: Int32Array): number {
  let count = 0;
  if (stop === Stop.Mimic) {
    for (const moves = countMoves(b, Side.P2 + Own.Moves); count < moves; count++) out[count] = moveChoice(count);
    return count;
  }
  out[count++] = Action.Stay;
  if (stop === Stop.Shift) return listSwitches(b, Side.P1, out, count);
  const moves = memberAt(Side.P1, b.s[At.Learner]) + Mon.Moves;
  for (let slot = 0; slot < 4; slot++) if (!b.rules.moves[b.s[moves + slot]].hm) out[count++] = forgetChoice(slot);
  return count;
}

export function listChoices(b: RedMachine, side: Side, out: Int32Array): number {
  const stop: Stop = b.s[Head.Stop];
  if (stop !== Stop.Turn && stop !== Stop.Replace) return listPrompt(b, stop, out);
  let count = listSwitches(b, side, out, stop === Stop.Turn ? listMoves(b, side, out) : 0);
  if (b.s[At.Kind] === Kind.Wild && (b.s[At.Solo] & Solo.MustReplace) === 0) out[count++] = Action.Run;
  return count;
}
