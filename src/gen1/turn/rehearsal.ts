// What a party member's moves can be expected to do, found by bringing it out and then putting the battle back.
import { Action, actionOf, slotOf, type Choice } from '../../core/choice.js';
import { restoreState, saveState } from '../../core/machine.js';
import { reportTo } from '../../core/runner.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { estimateMoves } from '../damage/estimate.js';
import { sideAt, type Gen1Machine } from '../state/machine.js';
import { SideField, type Battler } from '../state/offsets.js';
import { bringOut } from './switching.js';

export function expectedDamages(b: Gen1Machine, side: Battler, member: number, out: Float64Array): void {
  if (member === b.s[side + SideField.Slot]) return estimateMoves(b, side, out);
  const { events, workings } = b;
  saveState(b);
  reportTo(b, null, null);
  try {
    bringOut(b, side, member);
    estimateMoves(b, side, out);
  } finally {
    reportTo(b, events, workings);
    restoreState(b);
  }
}

const scratch = new Float64Array(MOVE_SLOTS);

export function expectedDamage(b: Gen1Machine, position: number, member: number, choice: Choice): number {
  if (actionOf(choice) !== Action.Move) return 0;
  expectedDamages(b, sideAt(position), member, scratch);
  return scratch[slotOf(choice)];
}
