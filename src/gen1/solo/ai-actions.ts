// A trainer's items and switches. `TrainerAI` runs just before the trainer's move, so it sees what a faster foe did.
import { pickFrom } from '../../core/chance.js';
import type { Item, TrainerAction } from '../rules/rows.js';
import { firstReserve, hpOf, maxHpOf, statusOf, type RedMachine } from '../state/machine.js';
import { At, Own, Progress, Side, Status } from '../state/words.js';
import { sendOut } from '../turn/switching.js';
import { useItem } from './bag.js';

function applies(b: RedMachine, action: TrainerAction, luck: number): boolean {
  if (luck < action.luck || (action.ailing && statusOf(b, Side.P2) === Status.None)) return false;
  return action.hpBelow === 0 || hpOf(b, Side.P2) < Math.floor(maxHpOf(b, Side.P2) / action.hpBelow);
}

/** It always brings in the first that can fight, and that costs none of its uses. */
function switchOut(b: RedMachine): boolean {
  const slot = firstReserve(b, Side.P2);
  if (slot < 0) return false;
  b.events?.push({ type: 'decision', position: 'p2a', choice: `switch ${slot + 1}` });
  sendOut(b, Side.P2, slot);
  return true;
}

function spendItem(b: RedMachine, item: Item): true {
  b.s[At.TrainerItemsUsed]++;
  b.events?.push({ type: 'decision', position: 'p2a', choice: `item ${item.id}` });
  useItem(b, Side.P2, item, item.takes === undefined ? -1 : b.s[Side.P2 + Own.Slot], -1);
  return true;
}

/** Whether the trainer spends the turn on something other than its move. Every class draws while it has uses left. */
export function trainerActs(b: RedMachine): boolean {
  if (b.s[At.Progress] & Progress.ComputerTold) return false;
  const { actions, itemUses, luck: question } = b.rules.trainers[b.s[At.Trainer]];
  if (b.s[At.TrainerItemsUsed] >= itemUses) return false;
  const luck = pickFrom(b, 'aiAction', question);
  for (let i = 0; i < actions.length; i++) {
    const { item } = actions[i];
    if (applies(b, actions[i], luck)) return item === null ? switchOut(b) : spendItem(b, item);
  }
  return false;
}
