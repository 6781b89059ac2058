// The player's bag.
import { detailOf, itemChoice, itemOf, slotOf, type Choice } from '../../core/choice.js';
import { Head, Stop } from '../../core/machine.js';
import { countDownHidden } from '../../core/unseen.js';
import { releaseSpentTrap } from '../effects/trapping.js';
import { countMoves, has, memberAt, type Gen1Machine } from '../state/machine.js';
import { positionOf } from '../state/names.js';
import { Active, Battler, Has, Party, SideField } from '../state/offsets.js';
import type { Item } from '../state/rows.js';

function usesOf(b: Gen1Machine, item: Item): Choice[] {
  if (item.takes === undefined) return [itemChoice(item.number)];
  const uses: Choice[] = [];
  for (let slot = 0; slot < b.s[Battler.P1 + SideField.PartySize]; slot++) {
    if (item.takes === 'member') uses.push(itemChoice(item.number, slot));
    const moves = item.takes === 'move' ? countMoves(b, memberAt(Battler.P1, slot) + Party.Moves) : 0;
    for (let moveSlot = 0; moveSlot < moves; moveSlot++) uses.push(itemChoice(item.number, slot, moveSlot));
  }
  return uses;
}

/** The party member in `slot`, or the one that is out for -1. */
function recipient(b: Gen1Machine, side: Battler, slot: number): number {
  return slot < 0 ? b.s[side + SideField.Member] : memberAt(side, slot);
}

export function listBagChoices(b: Gen1Machine, side: Battler): Choice[] {
  if (side !== Battler.P1 || b.s[Head.Stop] !== Stop.Turn) return [];
  return b.rules.items.flatMap((item) => {
    if (item?.use === undefined || b.s[item.at] === 0) return [];
    return usesOf(b, item).filter(
      (use) => item.accepts?.(b, side, item, recipient(b, side, slotOf(use)), detailOf(use)) ?? true,
    );
  });
}

/** Either side's trainer uses an item. The slots are -1 where it takes none. */
export function useItem(b: Gen1Machine, side: Battler, item: Item, slot: number, moveSlot: number): void {
  b.events?.push({ type: 'bag', position: positionOf(side), item: item.id, slot: slot < 0 ? null : slot + 1 });
  item.use?.(b, side, item, recipient(b, side, slot), moveSlot);
}

/** `UseBagItem`. It takes the place of one of Wrap's hits, and can end it early. */
export function useBagItem(b: Gen1Machine, choice: Choice): void {
  const item = b.rules.items[itemOf(choice)] as Item;
  if (!item.reusable && b.s[item.at] > 0) b.s[item.at]--;
  if (has(b, Battler.P1, Has.Trapping)) {
    countDownHidden(b, Battler.P1 + Active.LockedTurns, Battler.P1 + Active.TrapOdds);
    releaseSpentTrap(b, Battler.P1);
  }
  useItem(b, Battler.P1, item, slotOf(choice), detailOf(choice));
}
