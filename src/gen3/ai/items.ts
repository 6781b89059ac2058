// `ShouldUseItem`: when a trainer reaches for an item.
import { countBits } from '../../core/bits.js';
import type { EmeraldItemData, EmeraldItemUse } from '../data/types.js';
import { statusesCuredBy } from '../solo/medicine.js';
import { Memory } from '../state/ai-offsets.js';
import { has, hasStatus, isStanding } from '../state/battler.js';
import { Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, SideField } from '../state/offsets.js';
import { hasPartner, healthySlots } from '../state/owners.js';
import { sideOf } from '../state/positions.js';

/** The figures that stand for "half" and "full" in the game's table, and which the AI takes for amounts of HP. */
const NOMINAL_HP = { half: 254, full: 255 };
const NO_ITEMS: readonly string[] = [];

/** Null for a kind of item that the AI does not know, which stops it from looking any further. */
function wants(b: Gen3Machine, p: number, item: EmeraldItemData, use: EmeraldItemUse): boolean | null {
  const s = b.s;
  const isLow = s[Active.Hp + p] < s[Active.MaxHp + p] >> 2;
  if (item.id === 'fullrestore') return isLow;
  if (use.hp !== undefined) {
    return isLow || s[Active.MaxHp + p] - s[Active.Hp + p] > (typeof use.hp === 'number' ? use.hp : NOMINAL_HP[use.hp]);
  }
  const statuses = statusesCuredBy(use);
  const curesConfusion = use.cures?.includes('confusion') === true;
  if (statuses !== 0 || curesConfusion)
    return hasStatus(b, p, statuses) || (curesConfusion && has(b, p, Volatile.Confusion));
  const isFresh = s[Active.Freshness + p] !== 0;
  if (use.boosts || use.focusEnergy) return isFresh;
  return use.mist ? isFresh && s[SideField.Mist + sideOf(p)] === 0 : null;
}

/** Two trainers share the first one's items. In a battle with a partner nobody has any. */
function stockOf(b: Gen3Machine): readonly string[] {
  return b.s[Field.Trainer] === 0 || hasPartner(b) ? NO_ITEMS : b.rules.dex.trainers.rows[b.s[Field.Trainer]].items;
}

/** Takes the item that the trainer uses now out of its stock, and returns its number, or 0. */
export function takeTrainerItem(b: Gen3Machine, p: number): number {
  const { s, rules } = b;
  const stock = stockOf(b);
  if (stock.length === 0 || !isStanding(b, p)) return 0;
  for (let i = 0; i < stock.length; i++) {
    if (s[Memory.UsedItems] & (1 << i)) continue;
    // All but the first are held back until the party has thinned.
    if (i !== 0 && countBits(healthySlots(b, sideOf(p))) > stock.length - i + 1) continue;
    const number = rules.dex.items.numberOf(stock[i]);
    const item = rules.dex.items.rows[number];
    const verdict = item.use !== null && wants(b, p, item, item.use);
    if (verdict === null) break;
    if (!verdict) continue;
    s[Memory.UsedItems] |= 1 << i;
    return number;
  }
  return 0;
}

export function trainerItemsLeft(b: Gen3Machine): Record<string, number> {
  const left: Record<string, number> = {};
  stockOf(b).forEach((id, i) => {
    if ((b.s[Memory.UsedItems] & (1 << i)) === 0) left[id] = (Object.hasOwn(left, id) ? left[id] : 0) + 1;
  });
  return left;
}

/** Uses up all but so many of each item. Of several of one kind, the trainer uses the first first. */
export function keepTrainerItems(b: Gen3Machine, left: ReadonlyMap<string, number>): void {
  stockOf(b).forEach((id, i, stock) => {
    if (stock.slice(i).filter((item) => item === id).length > (left.get(id) ?? 0)) b.s[Memory.UsedItems] |= 1 << i;
  });
}
