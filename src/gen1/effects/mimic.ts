import { pickWhere } from '../../core/chance.js';
import { slotOf } from '../../core/choice.js';
import { Stop } from '../../core/machine.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { hitTest } from '../moves/accuracy.js';
import type { Effect, Move } from '../rules/rows.js';
import { countMoves, foeOf, isLink, takeChoice, waitFor, type RedMachine } from '../state/machine.js';
import { positionOf } from '../state/names.js';
import { verdict } from '../state/report.js';
import { Asked, At, Own, Phase, Side } from '../state/words.js';
import { knowsMoveIn } from './shared.js';

/** The copy keeps the slot's PP. A stale cursor can point past the last move, and then adds one. */
function copyMove(b: RedMachine, user: Side, cursor: number, foeSlot: number): void {
  const move = b.s[foeOf(user) + Own.Moves + foeSlot];
  b.s[user + Own.Moves + Math.min(cursor, countMoves(b, user + Own.Moves))] = move;
  b.events?.push({ type: 'start', position: positionOf(user), effect: 'mimic', detail: b.rules.moves[move].id });
}

/** `MimicEffect`. Only a player outside a link battle may choose. */
function mimicAMove(b: RedMachine, user: Side, move: Move): void {
  const target = foeOf(user);
  if (!hitTest(b, user, move)) verdict(b, 'fail', target);
  else if (user === Side.P1 && !isLink(b)) waitFor(b, Stop.Mimic, Asked.P1);
  else copyMove(b, user, b.s[user + Own.Cursor], pickWhere(b, 'mimic', MOVE_SLOTS, knowsMoveIn, target));
}

export const mimic: Effect = { use: mimicAMove, keepsLastDamage: true };

/** The phase after the player's answer. The copy goes where the last menu left its cursor. */
export function mimicChosenMove(b: RedMachine): void {
  copyMove(b, Side.P1, b.s[At.MenuSlot], slotOf(takeChoice(b, Side.P1)));
  b.s[At.Phase] = Phase.AfterMove;
}
