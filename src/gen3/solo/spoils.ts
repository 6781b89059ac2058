// What the player gets for a win: money, and whatever Pickup finds.
import { drawTable, modBelow, pickFrom } from '../../core/chance.js';
import { Head, Outcome } from '../../core/machine.js';
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { Ability } from '../data/ids.generated.js';
import { PICKUP } from '../data/tables.generated.js';
import { isDoubles, scale } from '../state/battler.js';
import { DRAW_RANGE, type Gen3Machine } from '../state/machine.js';
import { Field, Kind, Party } from '../state/offsets.js';
import { Player, PlayerFlag } from '../state/solo-offsets.js';

const COMMON_FINDS = PICKUP.thresholds.length;
/** One of the common finds, or after them the first or second rare one. */
const FINDS = drawTable(DRAW_RANGE, 100, (roll) => {
  const common = PICKUP.thresholds.findIndex((threshold) => roll < threshold);
  return common >= 0 ? common : COMMON_FINDS + 99 - roll;
});

/** `Cmd_pickup`. Every ten levels move both lists of finds along by one. */
function pickUp(b: Gen3Machine, slot: number): void {
  const s = b.s;
  if (s[Party.Ability + slot] !== Ability.Pickup || s[Party.Item + slot] !== 0 || !modBelow(b, 'pickup', 10, 1)) return;
  const tier = scale(s[Party.Level + slot] - 1, 1, 10);
  const find = pickFrom(b, 'pickupItem', FINDS);
  const item = find < COMMON_FINDS ? PICKUP.items[tier + find] : PICKUP.rareItems[tier + find - COMMON_FINDS];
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

export function collectSpoils(b: Gen3Machine): void {
  if (b.s[Head.Outcome] !== Outcome.P1) return;
  if (b.s[Field.Kind] === Kind.Trainer) earn(b, prize(b));
  earn(b, b.s[Field.PayDay]);
  for (let slot = 0; slot < PARTY_SIZE; slot++) pickUp(b, slot);
}
