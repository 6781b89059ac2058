// Carries out a trainer's item or switch, in place of its move.
import { chooseTrainerAction } from '../ai/actions.js';
import { useItem } from '../solo/bag.js';
import { firstReserve, type Gen1Machine } from '../state/machine.js';
import { Battler, Field, Progress, SideField } from '../state/offsets.js';
import type { Item } from '../state/rows.js';
import { sendOut } from './switching.js';

/** It always brings in the first that can fight, and that costs none of its uses. */
function switchOut(b: Gen1Machine): boolean {
  const slot = firstReserve(b, Battler.P2);
  if (slot < 0) return false;
  b.events?.push({ type: 'decision', position: 'p2a', choice: `switch ${slot + 1}` });
  sendOut(b, Battler.P2, slot);
  return true;
}

function spendItem(b: Gen1Machine, item: Item): true {
  b.s[Field.TrainerItemsUsed]++;
  b.events?.push({ type: 'decision', position: 'p2a', choice: `item ${item.id}` });
  useItem(b, Battler.P2, item, item.takes === undefined ? -1 : b.s[Battler.P2 + SideField.Slot], -1);
  return true;
}

/** Whether the trainer spends the turn on something other than its move. */
export function trainerActs(b: Gen1Machine): boolean {
  const action = b.s[Field.Progress] & Progress.ComputerTold ? null : chooseTrainerAction(b);
  if (action === null) return false;
  return action.item === null ? switchOut(b) : spendItem(b, action.item);
}
