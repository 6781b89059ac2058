import { pickWhere } from '../../core/chance.js';
import { slotOf } from '../../core/choice.js';
import { Stop } from '../../core/machine.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { hitTest } from '../move/accuracy.js';
import { countMoves, foeOf, isLink, takeChoice, waitFor, type Gen1Machine } from '../state/machine.js';
import { positionOf } from '../state/names.js';
import { Active, Asked, Battler, Field, Phase, SideField } from '../state/offsets.js';
import { verdict } from '../state/report.js';
import type { Effect, Move } from '../state/rows.js';
import { knowsMoveIn } from './shared.js';

/** The copy keeps the slot's PP. A stale cursor can point past the last move, and then adds one. */
function copyMove(b: Gen1Machine, user: Battler, cursor: number, foeSlot: number): void {
  const move = b.s[foeOf(user) + Active.Moves + foeSlot];
  b.s[user + Active.Moves + Math.min(cursor, countMoves(b, user + Active.Moves))] = move;
  b.events?.push({ type: 'start', position: positionOf(user), effect: 'mimic', detail: b.rules.moves[move].id });
}

/** `MimicEffect`. Only a player outside a link battle may choose. */
function mimicAMove(b: Gen1Machine, user: Battler, move: Move): void {
  const target = foeOf(user);
  if (!hitTest(b, user, move)) verdict(b, 'fail', target);
  else if (user === Battler.P1 && !isLink(b)) waitFor(b, Stop.Mimic, Asked.P1);
  else copyMove(b, user, b.s[user + SideField.Cursor], pickWhere(b, 'mimic', MOVE_SLOTS, knowsMoveIn, target));
}

export const mimic: Effect = { use: mimicAMove, keepsLastDamage: true };

/** The phase after the player's answer. The copy goes where the last menu left its cursor. */
export function mimicChosenMove(b: Gen1Machine): void {
  copyMove(b, Battler.P1, b.s[Field.MenuSlot], slotOf(takeChoice(b, Battler.P1)));
  b.s[Field.Phase] = Phase.AfterMove;
}
