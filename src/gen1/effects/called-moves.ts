// Metronome and Mirror Move, which use another move in a phase of its own.
import { pickFrom } from '../../core/chance.js';
import { useMove } from '../move/use.js';
import { foeOf, moverIn, selectedMove, type Gen1Machine } from '../state/machine.js';
import { Active, Field, NoMove, Phase, SideField, type Battler } from '../state/offsets.js';
import { refundPp } from '../state/pp.js';
import { blocked, verdict } from '../state/report.js';
import type { Effect, Move } from '../state/rows.js';

function callSelectedMove(b: Gen1Machine, user: Battler): void {
  refundPp(b, user);
  b.s[Field.Phase] = Phase.CalledMove;
}

/** `MetronomePickMove`. It fails only where a pack has left it nothing to call. */
function callRandomMove(b: Gen1Machine, user: Battler): void {
  if (b.rules.metronome === null) return verdict(b, 'fail', user);
  b.s[user + SideField.Selected] = pickFrom(b, 'metronome', b.rules.metronome);
  callSelectedMove(b, user);
}

/** `MirrorMoveCopyMove`. The foe's last move becomes the selected one even if there is none. */
function callFoesLastMove(b: Gen1Machine, user: Battler, move: Move): void {
  const copied = b.rules.moves[b.s[foeOf(user) + SideField.LastUsed]];
  b.s[user + SideField.Selected] = copied.number;
  if (copied.number === NoMove.None || copied.use === move.use) blocked(b, user, move.cause);
  else callSelectedMove(b, user);
}

export const metronome: Effect = { use: callRandomMove, onSelf: true, remembersDamage: true };
export const mirrorMove: Effect = { use: callFoesLastMove };

export function useCalledMove(b: Gen1Machine): void {
  const user = moverIn(b.s[Field.Progress]);
  const caller = b.rules.moves[b.s[user + SideField.LastUsed]];
  b.s[Field.Phase] = Phase.AfterMove;
  useMove(b, user, selectedMove(b, user), caller.cause);
}

/** When its foe switches out of a trap that Metronome called, a linked player uses Metronome again, not the trap. */
export function reselectMetronome(b: Gen1Machine, side: Battler): void {
  const underCursor = b.s[side + Active.Moves + b.s[side + SideField.Cursor]];
  if (b.rules.moves[underCursor].use === callRandomMove) b.s[side + SideField.Selected] = underCursor;
}
