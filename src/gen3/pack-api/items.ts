// A pack's code moving held items. As with Thief, one that a move gives its user waits in `Turn.NewItem`.
import type { Cause } from '../../core/events.js';
import { stickyHold, wasKnockedOff } from '../effects/item-moves.js';
import { isLink, isStanding, memberAt } from '../state/battler.js';
import { consumeItem, reportItem, setItem } from '../state/holdings.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Party, Turn } from '../state/offsets.js';

export function heldItem(b: Gen3Machine, p: number): number {
  return b.s[Active.Item + p] || b.s[Turn.NewItem + p];
}

/** Puts an item that is waiting to use at once. */
export function settleItem(b: Gen3Machine, p: number): void {
  setItem(b, p, heldItem(b, p));
  b.s[Turn.NewItem + p] = 0;
}

export function canReceiveItem(b: Gen3Machine, p: number): boolean {
  return isStanding(b, p) && heldItem(b, p) === 0 && (isLink(b) || !wasKnockedOff(b, p));
}

export function giveItem(
  b: Gen3Machine,
  p: number,
  item: number,
  cause: Cause,
  source: number,
  waits: boolean,
): boolean {
  if (!canReceiveItem(b, p)) return false;
  b.s[Turn.NewItem + p] = b.s[Party.Item + memberAt(b, p)] = item;
  b.s[Active.ChoiceMove + p] = 0;
  if (!waits) settleItem(b, p);
  reportItem(b, p, item, 'gain', cause, source);
  return true;
}

export function takeItem(b: Gen3Machine, p: number, cause: Cause, source: number): boolean {
  const item = heldItem(b, p);
  if (item === 0 || (source !== p && stickyHold(b, p))) return false;
  b.s[Turn.NewItem + p] = b.s[Party.Item + memberAt(b, p)] = b.s[Active.ChoiceMove + p] = 0;
  setItem(b, p, 0);
  reportItem(b, p, item, 'lose', cause, source);
  return true;
}

export function useUpItem(b: Gen3Machine, p: number): void {
  if (heldItem(b, p) === 0) return;
  settleItem(b, p);
  consumeItem(b, p);
}
