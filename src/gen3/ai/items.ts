// `ShouldUseItem`: when a trainer reaches for an item.
import { countBits } from '../../core/bits.js';
import { hasStatus, has } from '../battler.js';
import type { EmeraldItemData, EmeraldItemUse } from '../data/types.js';
import { Volatile } from '../flags.js';
import type { Emerald } from '../machine.js';
import { ailmentsCuredBy } from '../solo/medicine.js';
import { Field, Mon, Side } from '../state.js';
import { healthySlots } from './bench.js';
import { Memory } from './state.js';

/** The figures that stand for "half" and "full" in the game's table, and which the AI takes for amounts of HP. */
const NOMINAL_HP = { half: 254, full: 255 };

/** Null for a kind of item that the AI does not know, which stops it from looking any further. */
function wants(b: Emerald, p: number, item: EmeraldItemData, use: EmeraldItemUse): boolean | null {
  const s = b.s;
  const isLow = s[Mon.Hp + p] < s[Mon.MaxHp + p] >> 2;
  if (item.id === 'fullrestore') return isLow;
  if (use.hp !== undefined) {
    return isLow || s[Mon.MaxHp + p] - s[Mon.Hp + p] > (typeof use.hp === 'number' ? use.hp : NOMINAL_HP[use.hp]);
  }
  const ailments = ailmentsCuredBy(use);
  const curesConfusion = use.cures?.includes('confusion') === true;
  if (ailments !== 0 || curesConfusion)
    return hasStatus(b, p, ailments) || (curesConfusion && has(b, p, Volatile.Confusion));
  const isFresh = s[Mon.Freshness + p] !== 0;
  if (use.boosts || use.focusEnergy) return isFresh;
  return use.mist ? isFresh && s[Side.Mist + (p & 1)] === 0 : null;
}

/** Takes the item that the trainer uses now out of its stock, and returns its number, or 0. */
export function takeTrainerItem(b: Emerald, p: number): number {
  const { s, rules } = b;
  const stock = rules.dex.trainers.rows[s[Field.Trainer]].items;
  for (let i = 0; i < stock.length; i++) {
    if (s[Memory.UsedItems] & (1 << i)) continue;
    // All but the first are held back until the party has thinned.
    if (i !== 0 && countBits(healthySlots(b)) > stock.length - i + 1) continue;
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

export function trainerItemsLeft(b: Emerald): Record<string, number> {
  const left: Record<string, number> = {};
  if (b.s[Field.Trainer] === 0) return left;
  b.rules.dex.trainers.rows[b.s[Field.Trainer]].items.forEach((id, i) => {
    if ((b.s[Memory.UsedItems] & (1 << i)) === 0) left[id] = (Object.hasOwn(left, id) ? left[id] : 0) + 1;
  });
  return left;
}
