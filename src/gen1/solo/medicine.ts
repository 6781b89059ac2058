// Items that restore HP, status or PP. `ItemUseMedicine`, `ItemUsePPRestore`.
import { setHp } from '../state/hp.js';
import { countMoves, has, isComputer, slotOfMember, type Gen1Machine } from '../state/machine.js';
import { Active, Field, Has, Party, SideField, type Battler } from '../state/offsets.js';
import { maxPp, ppByte, PpByte, ppLeft, ppOfFirst, ppUps, withPpByte } from '../state/pp.js';
import type { Item, ItemUse } from '../state/rows.js';
import { copyFour } from '../state/stats.js';
import { cureMember } from '../state/status.js';
import { end } from '../state/volatiles.js';

const MEDICINE = { kind: 'medicine', takes: 'member' } as const;

function isHurt(b: Gen1Machine, _side: Battler, _item: Item, mon: number): boolean {
  return b.s[mon + Party.Hp] > 0 && b.s[mon + Party.Hp] < b.s[mon + Party.MaxHp];
}

function restoreHp(b: Gen1Machine, side: Battler, item: Item, mon: number): void {
  const maxHp = b.s[mon + Party.MaxHp];
  setHp(b, side, mon, Math.min(b.s[mon + Party.Hp] + (item.amount || maxHp), maxHp), item.cause);
}

function hasCurableStatus(b: Gen1Machine, _side: Battler, item: Item, mon: number): boolean {
  return (b.s[mon + Party.Status] & item.status) !== 0;
}

/** The player's cure also resets the stats in use to the party's, which drops stages' effect, badges and Transform's. */
function cureStatus(b: Gen1Machine, side: Battler, item: Item, mon: number): void {
  if (b.s[mon + Party.Status] & ~item.status) return;
  cureMember(b, side, mon, item.cause);
  if (mon !== b.s[side + SideField.Member]) return;
  end(b, side, Has.Toxic, item.cause);
  if (!isComputer(b, side)) copyFour(b, mon + Party.Stats, side + Active.Stats);
}

/** On the player's hurt Pokémon it clears only the status byte, leaving its stats and Toxic's counter. */
function restoreFully(b: Gen1Machine, side: Battler, item: Item, mon: number): void {
  if (isHurt(b, side, item, mon) && !isComputer(b, side)) cureMember(b, side, mon, item.cause);
  else cureStatus(b, side, item, mon);
  restoreHp(b, side, item, mon);
}

/** One that has faced this foe earns its share of experience again. */
function reviveMember(b: Gen1Machine, side: Battler, item: Item, mon: number): void {
  const bit = 1 << slotOfMember(side, mon);
  b.s[side + SideField.Able] |= bit;
  b.s[Field.Earning] |= b.s[Field.Fought] & bit;
  setHp(b, side, mon, Math.floor(b.s[mon + Party.MaxHp] / (item.amount || 1)) || 1, item.cause);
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
  accepts: (b, _side, _item, mon) => b.s[mon + Party.Hp] === 0,
  use: reviveMember,
};

function fullPp(b: Gen1Machine, mon: number, slot: number): number {
  return maxPp(b.rules.moves[b.s[mon + Party.Moves + slot]].pp, ppUps(b.s[mon + Party.Pp], slot));
}

/** The Max items compare the whole byte, so they never find a move with a PP Up full. */
function acceptsPp(b: Gen1Machine, side: Battler, item: Item, mon: number, slot: number): boolean {
  const isTransformed = mon === b.s[side + SideField.Member] && has(b, side, Has.Transform);
  if (isTransformed && !b.rules.switches.ppItemsWorkAfterTransform) return false;
  const pp = b.s[mon + Party.Pp];
  return (item.amount === 0 ? ppByte(pp, slot) : ppLeft(pp, slot)) !== fullPp(b, mon, slot);
}

/** The party's PP is then copied into battle, even over Transform's. */
function restorePp(b: Gen1Machine, side: Battler, item: Item, mon: number, slot: number): void {
  const s = b.s;
  const pp = s[mon + Party.Pp];
  const left = Math.min(ppLeft(pp, slot) + (item.amount || PpByte.Left), fullPp(b, mon, slot));
  s[mon + Party.Pp] = withPpByte(pp, slot, (ppUps(pp, slot) << PpByte.UpsShift) | left);
  if (mon === s[side + SideField.Member])
    s[side + Active.Pp] = ppOfFirst(s[mon + Party.Pp], countMoves(b, side + Active.Moves));
}

export const ether: ItemUse = {
  kind: 'pp',
  takes: 'move',
  accepts: acceptsPp,
  use(b, side, item, mon, slot) {
    b.s[side + SideField.Cursor] = 0;
    restorePp(b, side, item, mon, slot);
  },
};

export const elixir: ItemUse = {
  kind: 'pp',
  takes: 'member',
  accepts(b, side, item, mon) {
    for (let slot = countMoves(b, mon + Party.Moves) - 1; slot >= 0; slot--) {
      if (acceptsPp(b, side, item, mon, slot)) return true;
    }
    return false;
  },
  use(b, side, item, mon) {
    for (let slot = countMoves(b, mon + Party.Moves) - 1; slot >= 0; slot--) restorePp(b, side, item, mon, slot);
  },
};
