// Metronome and Mirror Move, which use another move in a phase of its own.
import { pickFrom } from '../../core/chance.js';
import { useMove } from '../moves/use.js';
import type { Effect, Move } from '../rules/rows.js';
import { foeOf, moverIn, selectedMove, type RedMachine } from '../state/machine.js';
import { refundPp } from '../state/pp.js';
import { blocked, verdict } from '../state/report.js';
import { At, NoMove, Own, Phase, type Side } from '../state/words.js';

function callSelectedMove(b: RedMachine, user: Side): void {
  refundPp(b, user);
  b.s[At.Phase] = Phase.CalledMove;
}

/** `MetronomePickMove`. It fails only where a pack has left it nothing to call. */
function callRandomMove(b: RedMachine, user: Side): void {
  if (b.rules.metronome === null) return verdict(b, 'fail', user);
  b.s[user + Own.Selected] = pickFrom(b, 'metronome', b.rules.metronome);
  callSelectedMove(b, user);
}

/** `MirrorMoveCopyMove`. The foe's last move becomes the selected one even if there is none. */
function callFoesLastMove(b: RedMachine, user: Side, move: Move): void {
  const copied = b.rules.moves[b.s[foeOf(user) + Own.LastUsed]];
  b.s[user + Own.Selected] = copied.number;
  if (copied.number === NoMove.None || copied.use === move.use) blocked(b, user, move.cause);
  else callSelectedMove(b, user);
}

export const metronome: Effect = { use: callRandomMove, onSelf: true, remembersDamage: true };
export const mirrorMove: Effect = { use: callFoesLastMove };

export function useCalledMove(b: RedMachine): void {
  const user = moverIn(b.s[At.Progress]);
  const caller = b.rules.moves[b.s[user + Own.LastUsed]];
  b.s[At.Phase] = Phase.AfterMove;
  useMove(b, user, selectedMove(b, user), caller.cause);
}

/** When its foe switches out of a trap that Metronome called, a linked player uses Metronome again, not the trap. */
export function reselectMetronome(b: RedMachine, side: Side): void {
  const underCursor = b.s[side + Own.Moves + b.s[side + Own.Cursor]];
  if (b.rules.moves[underCursor].use === callRandomMove) b.s[side + Own.Selected] = underCursor;
}
