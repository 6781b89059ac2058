// Items that restore HP, status or PP. `ItemUseMedicine`, `ItemUsePPRestore`.
import type { Item, ItemUse } from '../rules/rows.js';
import { setHp } from '../state/hp.js';
import { countMoves, isComputer, slotOfMember, type RedMachine } from '../state/machine.js';
import { maxPp, ppByte, PpByte, ppLeft, ppOfFirst, ppUps, withPpByte } from '../state/pp.js';
import { copyFour } from '../state/stats.js';
import { cureMember } from '../state/status.js';
import { end } from '../state/volatiles.js';
import { At, Has, Mon, Own, type Side } from '../state/words.js';

const MEDICINE = { kind: 'medicine', takes: 'member' } as const;

function isHurt(b: RedMachine, _side: Side, _item: Item, mon: number): boolean {
  return b.s[mon + Mon.Hp] > 0 && b.s[mon + Mon.Hp] < b.s[mon + Mon.MaxHp];
}

function restoreHp(b: RedMachine, side: Side, item: Item, mon: number): void {
  const maxHp = b.s[mon + Mon.MaxHp];
  setHp(b, side, mon, Math.min(b.s[mon + Mon.Hp] + (item.amount || maxHp), maxHp), item.cause);
}

function hasCurableStatus(b: RedMachine, _side: Side, item: Item, mon: number): boolean {
  return (b.s[mon + Mon.Status] & item.status) !== 0;
}

/** The player's cure also resets the stats in use to the party's, which drops stages' effect, badges and Transform's. */
function cureStatus(b: RedMachine, side: Side, item: Item, mon: number): void {
  if (b.s[mon + Mon.Status] & ~item.status) return;
  cureMember(b, side, mon, item.cause);
  if (mon !== b.s[side + Own.Member]) return;
  end(b, side, Has.Toxic, item.cause);
  if (!isComputer(b, side)) copyFour(b.s, mon + Mon.Stats, side + Own.Stats);
}

/** On the player's hurt Pokémon it clears only the status byte, leaving its stats and Toxic's counter. */
function restoreFully(b: RedMachine, side: Side, item: Item, mon: number): void {
  if (isHurt(b, side, item, mon) && !isComputer(b, side)) cureMember(b, side, mon, item.cause);
  else cureStatus(b, side, item, mon);
  restoreHp(b, side, item, mon);
}

/** One that has faced this foe earns its share of experience again. */
function reviveMember(b: RedMachine, side: Side, item: Item, mon: number): void {
  const bit = 1 << slotOfMember(side, mon);
  b.s[side + Own.Able] |= bit;
  b.s[At.Earning] |= b.s[At.Fought] & bit;
  setHp(b, side, mon, Math.floor(b.s[mon + Mon.MaxHp] / (item.amount || 1)) || 1, item.cause);
}

export const heal: ItemUse = { ...MEDICINE, accepts: isHurt, use: restoreHp, forTrainers: true };
export const cure: ItemUse = { ...MEDICINE, accepts: hasCurableStatus, use: cureStatus, forTrainers: true };
export const fullRestore: ItemUse = {
  ...MEDICINE,
  accepts: (b, side, item, mon) => isHurt(b, side, item, mon) || hasCurableStatus(b, side, item, mon),
  use: restoreFully,
  forTrainers: true,
};
export const revive: ItemUse = {
  ...MEDICINE,
  accepts: (b, _side, _item, mon) => b.s[mon + Mon.Hp] === 0,
  use: reviveMember,
};

function fullPp(b: RedMachine, mon: number, slot: number): number {
  return maxPp(b.rules.moves[b.s[mon + Mon.Moves + slot]].pp, ppUps(b.s[mon + Mon.Pp], slot));
}

/** The Max items compare the whole byte, so they never find a move with a PP Up full. */
function lacksPp(b: RedMachine, _side: Side, item: Item, mon: number, slot: number): boolean {
  const pp = b.s[mon + Mon.Pp];
  return (item.amount === 0 ? ppByte(pp, slot) : ppLeft(pp, slot)) !== fullPp(b, mon, slot);
}

/** The party's PP is then copied into battle, even over Transform's. */
function restorePp(b: RedMachine, side: Side, item: Item, mon: number, slot: number): void {
  const s = b.s;
  const pp = s[mon + Mon.Pp];
  const left = Math.min(ppLeft(pp, slot) + (item.amount || PpByte.Left), fullPp(b, mon, slot));
  s[mon + Mon.Pp] = withPpByte(pp, slot, (ppUps(pp, slot) << PpByte.UpsShift) | left);
  if (mon === s[side + Own.Member]) s[side + Own.Pp] = ppOfFirst(s[mon + Mon.Pp], countMoves(b, side + Own.Moves));
}

export const ether: ItemUse = {
  kind: 'pp',
  takes: 'move',
  accepts: lacksPp,
  use(b, side, item, mon, slot) {
    b.s[side + Own.Cursor] = 0;
    restorePp(b, side, item, mon, slot);
  },
};

export const elixir: ItemUse = {
  kind: 'pp',
  takes: 'member',
  accepts(b, side, item, mon) {
    for (let slot = countMoves(b, mon + Mon.Moves) - 1; slot >= 0; slot--) {
      if (lacksPp(b, side, item, mon, slot)) return true;
    }
    return false;
  },
  use(b, side, item, mon) {
    for (let slot = countMoves(b, mon + Mon.Moves) - 1; slot >= 0; slot--) restorePp(b, side, item, mon, slot);
  },
};
