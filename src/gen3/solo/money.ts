// What the player gets for a win, money and whatever Pickup finds, and what a loss costs.
import { countBits } from '../../core/bits.js';
import { drawTable, modBelow, pickFrom, type DrawTable } from '../../core/chance.js';
import { Head, Outcome } from '../../core/machine.js';
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { TOP_LEVEL } from '../data/formulas.js';
import { Ability } from '../data/ids.generated.js';
import type { EmeraldPickup } from '../data/types.js';
import { isDoubles, scale } from '../state/battler.js';
import { DRAW_RANGE, type Gen3Machine } from '../state/machine.js';
import { Field, Kind, Party } from '../state/offsets.js';
import { isShared, ownCount } from '../state/owners.js';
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

/** Two trainers each pay by the last Pokémon of their whole party, whether they brought it or not. */
function shareOfPrize(b: Gen3Machine, trainer: number): number {
  const { prizeFactor, party } = b.rules.dex.trainers.rows[trainer];
  return 4 * prizeFactor * (party.at(-1)?.level ?? TOP_LEVEL);
}

/** `GetTrainerMoneyToGive`, which goes by the level of the last party member. */
function prize(b: Gen3Machine): number {
  const s = b.s;
  if (isShared(b, 1)) return shareOfPrize(b, s[Field.Trainer]) + shareOfPrize(b, s[Field.SecondTrainer]);
  const { prizeFactor } = b.rules.dex.trainers.rows[s[Field.Trainer]];
  return 4 * prizeFactor * s[Party.Level + PARTY_SIZE + ownCount(b, 1) - 1] * (isDoubles(b) ? 2 : 1);
}

function earn(b: Gen3Machine, money: number): void {
  if (money === 0) return;
  const amount = b.s[Player.Flags] & PlayerFlag.DoubleMoney ? 2 * money : money;
  b.s[Player.Money] += amount;
  b.events?.push({ type: 'money', amount });
}

/** `ComputeWhiteOutMoneyLoss`. The game takes no more than the player has, which a battle does not know. */
function reportLoss(b: Gen3Machine): void {
  const { s, rules } = b;
  const { lossPerLevel } = rules.switches;
  if (b.events === null || lossPerLevel === null || rules.dex.trainers.rows[s[Field.Trainer]].isLesson) return;
  const level = Math.max(...s.subarray(Party.Level, Party.Level + PARTY_SIZE));
  b.events.push({ type: 'money', amount: -level * lossPerLevel[countBits(s[Field.Badges])] });
}

export function collectWinnings(b: Gen3Machine, finds: Finds): void {
  const outcome: Outcome = b.s[Head.Outcome];
  if (outcome === Outcome.P2 || outcome === Outcome.Draw) reportLoss(b);
  if (outcome !== Outcome.P1) return;
  if (b.s[Field.Kind] === Kind.Trainer) earn(b, prize(b));
  earn(b, b.s[Field.PayDay]);
  for (let slot = 0; slot < PARTY_SIZE; slot++) pickUp(b, slot, finds);
}
