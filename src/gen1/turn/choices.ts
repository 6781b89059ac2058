// What a player is offered at each stop.
import { Action, forgetChoice } from '../../core/choice.js';
import { Head, Stop } from '../../core/machine.js';
import { listMoveSlots, listSwitchSlots } from '../../core/menu.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { countMoves, memberAt, reserves, type Gen1Machine } from '../state/machine.js';
import { Active, Battler, Field, Has, Kind, Party, Solo } from '../state/offsets.js';
import { slotsWithPp } from '../state/pp.js';

function listMoves(b: Gen1Machine, side: Battler, out: Int32Array): number {
  const s = b.s;
  const flags = s[side + Active.Flags];
  let slots = flags & (Has.KeptMove | Has.Trapped) ? 0 : slotsWithPp(s[side + Active.Pp]);
  if (flags & Has.Disable) slots &= ~(1 << (s[side + Active.DisabledSlot] - 1));
  if (slots !== 0) return listMoveSlots(slots, out);
  out[0] = Action.Fight;
  return 1;
}

function listPrompt(b: Gen1Machine, stop: Stop, out: Int32Array): number {
  if (stop === Stop.Mimic) return listMoveSlots((1 << countMoves(b, Battler.P2 + Active.Moves)) - 1, out);
  let count = 0;
  out[count++] = Action.Stay;
  if (stop === Stop.Shift) return listSwitchSlots(reserves(b, Battler.P1), out, count);
  const moves = memberAt(Battler.P1, b.s[Field.Learner]) + Party.Moves;
  for (let slot = 0; slot < MOVE_SLOTS; slot++)
    if (!b.rules.moves[b.s[moves + slot]].hm) out[count++] = forgetChoice(slot);
  return count;
}

function listFor(b: Gen1Machine, side: Battler, out: Int32Array): number {
  const stop: Stop = b.s[Head.Stop];
  if (stop !== Stop.Turn && stop !== Stop.Replace) return listPrompt(b, stop, out);
  let count = listSwitchSlots(reserves(b, side), out, stop === Stop.Turn ? listMoves(b, side, out) : 0);
  if (b.s[Field.Kind] === Kind.Wild && (b.s[Field.Solo] & Solo.MustReplace) === 0) out[count++] = Action.Run;
  return count;
}

/** The build makes a copy of `listFor` for each side. */
export function listChoices(b: Gen1Machine, position: number, out: Int32Array): number {
  return position === 0 ? listFor(b, Battler.P1, out) : listFor(b, Battler.P2, out);
}
