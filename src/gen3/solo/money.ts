// What the player gets for a win: money, and whatever Pickup finds.
import { drawTable, modBelow, pickFrom, type DrawTable } from '../../core/chance.js';
import { Head, Outcome } from '../../core/machine.js';
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { Ability } from '../data/ids.generated.js';
import type { EmeraldPickup } from '../data/types.js';
import { isDoubles, scale } from '../state/battler.js';
import { DRAW_RANGE, type Gen3Machine } from '../state/machine.js';
import { Field, Kind, Party } from '../state/offsets.js';
import { Player, PlayerFlag } from '../state/solo-offsets.js';

export interface Finds extends EmeraldPickup {
  /** Answers with a threshold's place. Past the last threshold it counts on, from the roll 99 down. */
  readonly table: DrawTable;
}

export function buildFinds(pickup: EmeraldPickup): Finds {
  const table = drawTable(DRAW_RANGE, 100, (roll) => {
    const common = pickup.thresholds.findIndex((threshold) => roll < threshold);
    return common >= 0 ? common : pickup.thresholds.length + 99 - roll;
  });
  return { ...pickup, table };
}

function itemFound({ thresholds, items, rareItems }: Finds, find: number, level: number): string {
  if (!rareItems) return items[find];
  const tier = scale(level - 1, 1, 10);
  return find < thresholds.length ? items[tier + find] : rareItems[tier + find - thresholds.length];
}

/** `Cmd_pickup`. */
function pickUp(b: Gen3Machine, slot: number, finds: Finds): void {
  const s = b.s;
  if (s[Party.Ability + slot] !== Ability.Pickup || s[Party.Item + slot] !== 0 || !modBelow(b, 'pickup', 10, 1)) return;
  const item = itemFound(finds, pickFrom(b, 'pickupItem', finds.table), s[Party.Level + slot]);
  // A pack may have hidden the item.
  if (!b.rules.dex.items.find(item)) return;
  s[Party.Item + slot] = b.rules.dex.items.numberOf(item);
  b.events?.push({ type: 'item', position: 'p1a', slot: slot + 1, item, change: 'gain', cause: 'ability:pickup' });
}

/** `GetTrainerMoneyToGive`, which goes by the level of the last party member. */
function prize(b: Gen3Machine): number {
  let last = 2 * PARTY_SIZE - 1;
  while (b.s[Party.Species + last] === 0) last--;
  const { prizeFactor } = b.rules.dex.trainers.rows[b.s[Field.Trainer]];
  return 4 * prizeFactor * b.s[Party.Level + last] * (isDoubles(b) ? 2 : 1);
}

function earn(b: Gen3Machine, money: number): void {
  if (money === 0) return;
  const amount = b.s[Player.Flags] & PlayerFlag.DoubleMoney ? 2 * money : money;
  b.s[Player.Money] += amount;
  b.events?.push({ type: 'money', amount });
}

export function collectWinnings(b: Gen3Machine, finds: Finds): void {
  if (b.s[Head.Outcome] !== Outcome.P1) return;
  if (b.s[Field.Kind] === Kind.Trainer) earn(b, prize(b));
  earn(b, b.s[Field.PayDay]);
  for (let slot = 0; slot < PARTY_SIZE; slot++) pickUp(b, slot, finds);
}
