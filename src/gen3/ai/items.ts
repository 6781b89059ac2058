// `ShouldUseItem`: when a trainer reaches for an item.
import { countBits } from '../../core/bits.js';
import type { EmeraldItemData } from '../data/types.js';
import { statusesCuredBy } from '../state/status.js';
import { Memory } from '../state/ai-offsets.js';
import { has, hasStatus } from '../state/battler.js';
import { Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, SideField } from '../state/offsets.js';
import { hasPartner, healthySlots } from '../state/owners.js';
import { sideOf } from '../state/positions.js';
import type { Gen3Dex } from '../state/rows.js';

/** The figures that stand for "half" and "full" in the game's table, and which the AI takes for amounts of HP. */
const NOMINAL_HP = { half: 254, full: 255 };

/** When the AI would use an item, worked out once from the item's description. */
interface ItemRule {
  readonly item: number;
  /** False for a kind of item that the AI does not know, which stops it from looking any further. */
  readonly isKnown: boolean;
  /** For one that heals: it is used below a quarter of full HP, or when more than this is missing. Otherwise -1. */
  readonly missingHp: number;
  readonly statuses: number;
  readonly volatiles: number;
  readonly isBoost: boolean;
  readonly isMist: boolean;
}

function ruleFor(item: number, { id, use }: EmeraldItemData): ItemRule {
  const never = { item, isKnown: true, missingHp: -1, statuses: 0, volatiles: 0, isBoost: false, isMist: false };
  if (use === null) return never;
  if (id === 'fullrestore') return { ...never, missingHp: 0xffff };
  if (use.hp !== undefined) return { ...never, missingHp: typeof use.hp === 'number' ? use.hp : NOMINAL_HP[use.hp] };
  const statuses = statusesCuredBy(use);
  const volatiles = use.cures?.includes('confusion') ? Volatile.Confusion : 0;
  if (statuses !== 0 || volatiles !== 0) return { ...never, statuses, volatiles };
  if (use.boosts || use.focusEnergy) return { ...never, isBoost: true };
  return use.mist ? { ...never, isMist: true } : { ...never, isKnown: false };
}

/** A trainer's items, by the trainer's number. */
export type Stocks = (trainer: number) => readonly ItemRule[];

export function buildStocks({ trainers, items }: Gen3Dex): Stocks {
  const stocks = new Array<readonly ItemRule[] | null>(trainers.rows.length).fill(null);
  const stockOf = (trainer: number): ItemRule[] =>
    trainers.rows[trainer].items.map((id) => ruleFor(items.numberOf(id), items.get(id)));
  return (trainer) => (stocks[trainer] ??= stockOf(trainer));
}

function isDue(b: Gen3Machine, p: number, { missingHp, statuses, volatiles, isBoost, isMist }: ItemRule): boolean {
  const s = b.s;
  const hp = s[Active.Hp + p];
  if (missingHp >= 0) return hp !== 0 && (hp < s[Active.MaxHp + p] >> 2 || s[Active.MaxHp + p] - hp > missingHp);
  if (hasStatus(b, p, statuses) || has(b, p, volatiles)) return true;
  return s[Active.Freshness + p] !== 0 && (isBoost || (isMist && s[SideField.Mist + sideOf(p)] === 0));
}

/** Two trainers share the first one's items. In a battle with a partner nobody has any. */
function hasItems(b: Gen3Machine): boolean {
  return b.s[Field.Trainer] !== 0 && !hasPartner(b);
}

function itemIds(b: Gen3Machine): readonly string[] {
  return hasItems(b) ? b.rules.dex.trainers.rows[b.s[Field.Trainer]].items : [];
}

/** Takes the item that the trainer uses now out of its stock, and returns its number, or 0. */
export function takeTrainerItem(b: Gen3Machine, stocks: Stocks, p: number): number {
  const s = b.s;
  if (!hasItems(b)) return 0;
  const stock = stocks(s[Field.Trainer]);
  for (let i = 0; i < stock.length; i++) {
    const rule = stock[i];
    if (s[Memory.UsedItems] & (1 << i) || (rule.isKnown && !isDue(b, p, rule))) continue;
    // All but the first are held back until the party has thinned.
    if (i !== 0 && countBits(healthySlots(b, sideOf(p))) > stock.length - i + 1) continue;
    if (!rule.isKnown) break;
    s[Memory.UsedItems] |= 1 << i;
    return rule.item;
  }
  return 0;
}

export function trainerItemsLeft(b: Gen3Machine): Record<string, number> {
  const left: Record<string, number> = {};
  itemIds(b).forEach((id, i) => {
    if ((b.s[Memory.UsedItems] & (1 << i)) === 0) left[id] = (Object.hasOwn(left, id) ? left[id] : 0) + 1;
  });
  return left;
}

/** Uses up all but so many of each item. Of several of one kind, the trainer uses the first first. */
export function keepTrainerItems(b: Gen3Machine, left: ReadonlyMap<string, number>): void {
  itemIds(b).forEach((id, i, stock) => {
    if (stock.slice(i).filter((item) => item === id).length > (left.get(id) ?? 0)) b.s[Memory.UsedItems] |= 1 << i;
  });
}
