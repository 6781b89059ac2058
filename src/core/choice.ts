import type { Table } from './catalog.js';
import type { ItemInfo } from './dex.js';
import { POSITIONS } from './vocabulary.js';

/** A choice packed into an integer: its action, a slot, a detail and an item. 0 is no choice. */
export type Choice = number;

export const enum Action {
  None,
  Move,
  /** FIGHT where the game shows no list of moves. */
  Fight,
  Switch,
  Item,
  Run,
  Stay,
  Forget,
  /** Do nothing. No player is ever offered this. */
  Pass,
}

// Slots, targets and move slots are stored plus one, so that 0 can mean none.
const enum Shift {
  Slot = 4,
  Detail = 7,
  Item = 10,
}

/** The most choices that `listChoices` can write. */
export const MAX_CHOICES = 32;

/** A move slot, from 0. `target` is a position, or -1 where the game asks for none. */
export function moveChoice(slot: number, target = -1): Choice {
  return Action.Move | ((slot + 1) << Shift.Slot) | ((target + 1) << Shift.Detail);
}

export function switchChoice(slot: number): Choice {
  return Action.Switch | ((slot + 1) << Shift.Slot);
}

export function forgetChoice(slot: number): Choice {
  return Action.Forget | ((slot + 1) << Shift.Slot);
}

/** `item` is a row of the dex's items. The party slot and move slot are -1 where the item takes none. */
export function itemChoice(item: number, slot = -1, moveSlot = -1): Choice {
  return Action.Item | ((slot + 1) << Shift.Slot) | ((moveSlot + 1) << Shift.Detail) | (item << Shift.Item);
}

export function actionOf(choice: Choice): Action {
  return choice & 15;
}

/** The move or party slot, from 0, or -1. */
export function slotOf(choice: Choice): number {
  return ((choice >> Shift.Slot) & 7) - 1;
}

/** A move's target position or an item's move slot, from 0, or -1. */
export function detailOf(choice: Choice): number {
  return ((choice >> Shift.Detail) & 7) - 1;
}

export function itemOf(choice: Choice): number {
  return choice >> Shift.Item;
}

const VERBS = ['', 'move', 'fight', 'switch', 'item', 'run', 'stay', 'forget', 'pass'];

/** The text of a choice: `move 2 p2b`, `switch 3`, `item ether 1 2`. */
export function formatChoice(choice: Choice, items: Pick<Table<ItemInfo>, 'ids'>): string {
  const action = actionOf(choice);
  const slot = slotOf(choice);
  const detail = detailOf(choice);
  const words: (string | number)[] = [VERBS[action]];
  if (action === Action.Item) words.push(items.ids[itemOf(choice)]);
  if (slot >= 0) words.push(slot + 1);
  if (detail >= 0) words.push(action === Action.Move ? POSITIONS[detail] : detail + 1);
  return words.join(' ');
}

const CHOICE_TEXT =
  /^(?:(move|switch|forget) ([1-6])(?: (p[12][ab]))?|item (.+?)(?: ([1-6]))?(?: ([1-4]))?|(fight|run|stay|pass))$/;
const LONGEST_CHOICE = 100;

/** The choice that a text spells, legal or not, or 0 if it spells none. Letter case and spacing are free. */
export function parseChoice(text: string, items: Table<ItemInfo>): Choice {
  if (text.length > LONGEST_CHOICE) return Action.None;
  const match = CHOICE_TEXT.exec(text.trim().toLowerCase().replace(/\s+/g, ' '));
  if (!match) return Action.None;
  const [, verb, slot, target, item, member = '0', moveSlot = '0', bareVerb] = match;
  if (bareVerb) return VERBS.indexOf(bareVerb);
  if (item) return itemChoice(items.numberOf(item), Number(member) - 1, Number(moveSlot) - 1);
  const position = POSITIONS.findIndex((name) => name === target);
  if (verb === 'move') return moveChoice(Number(slot) - 1, position);
  if (target) return Action.None;
  return (verb === 'switch' ? switchChoice : forgetChoice)(Number(slot) - 1);
}
