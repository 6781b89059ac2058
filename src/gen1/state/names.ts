// What the values in the state are called in events, views, setups and stored battles.
import type { BattleKind, Position } from '../../core/vocabulary.js';
import type { RedStats, RedStatusName } from '../data/types.js';
import type { Gen1Machine } from './machine.js';
import { Active, Battler, Has, Status } from './offsets.js';

/** By `Kind`. */
export const KIND_NAMES: readonly BattleKind[] = ['link', 'trainer', 'wild'];

export const BADGES = ['boulder', 'cascade', 'thunder', 'rainbow', 'soul', 'marsh', 'volcano', 'earth'] as const;

export const STATUS_MASKS: Readonly<Record<RedStatusName, Status>> = {
  slp: Status.Sleep,
  psn: Status.Poison,
  brn: Status.Burn,
  frz: Status.Freeze,
  par: Status.Paralysis,
};
export const STATUS_NAMES = Object.keys(STATUS_MASKS) as RedStatusName[];

export function statusName(status: number): RedStatusName | null {
  if (status === Status.None) return null;
  return STATUS_NAMES.find((name) => (status & STATUS_MASKS[name]) !== 0) ?? null;
}

/** The count that an effect keeps, with the least and the most that it can be at a stop. */
export interface Counter {
  readonly at: Active;
  readonly min: number;
  readonly max: number;
  /** Where its odds are, if the game hides it. */
  readonly oddsAt?: Active;
}

export interface Volatile {
  readonly id: string;
  readonly flag: Has;
  readonly counter?: Counter;
}

export const VOLATILES: readonly Volatile[] = [
  { id: 'transformed', flag: Has.Transform },
  { id: 'bide', flag: Has.Bide, counter: { at: Active.LockedTurns, min: 1, max: 3, oddsAt: Active.BideOdds } },
  {
    id: 'lockedmove',
    flag: Has.Thrash,
    counter: { at: Active.LockedTurns, min: 1, max: 3, oddsAt: Active.ThrashOdds },
  },
  { id: 'trapping', flag: Has.Trapping, counter: { at: Active.LockedTurns, min: 0, max: 4, oddsAt: Active.TrapOdds } },
  {
    id: 'confusion',
    flag: Has.Confusion,
    counter: { at: Active.ConfusionTurns, min: 1, max: 5, oddsAt: Active.ConfusionOdds },
  },
  { id: 'substitute', flag: Has.Substitute, counter: { at: Active.SubstituteHp, min: 0, max: 249 } },
  { id: 'toxic', flag: Has.Toxic, counter: { at: Active.ToxicTurns, min: 0, max: 255 } },
  {
    id: 'disable',
    flag: Has.Disable,
    counter: { at: Active.DisableTurns, min: 1, max: 8, oddsAt: Active.DisableOdds },
  },
  { id: 'flinch', flag: Has.Flinch },
  { id: 'twoturnmove', flag: Has.Charging },
  { id: 'invulnerable', flag: Has.Invulnerable },
  { id: 'xaccuracy', flag: Has.XAccuracy },
  { id: 'mist', flag: Has.Mist },
  { id: 'focusenergy', flag: Has.FocusEnergy },
  { id: 'mustrecharge', flag: Has.Recharge },
  { id: 'rage', flag: Has.Rage },
  { id: 'leechseed', flag: Has.LeechSeed },
  { id: 'lightscreen', flag: Has.LightScreen },
  { id: 'reflect', flag: Has.Reflect },
];

/** Goes with `disable` in a setup or a view: the move slot, from 1. */
export const DISABLED_SLOT = 'disabledslot';

export function volatilesIn(flags: number): Volatile[] {
  return flags === 0 ? [] : VOLATILES.filter(({ flag }) => (flags & flag) !== 0);
}

export function positionOf(side: Battler): Position {
  return side === Battler.P1 ? 'p1a' : 'p2a';
}

/** The one or two types that it has in battle. */
export function typeNames(b: Gen1Machine, side: Battler): string[] {
  const { ids } = b.rules.dex.types;
  const first = ids[b.s[side + Active.Type1]];
  const second = ids[b.s[side + Active.Type2]];
  return first === second ? [first] : [first, second];
}

/** The four words at `at`, which are in the order of `Stat`. */
export function fourStats(b: Gen1Machine, at: number): Omit<RedStats, 'hp'> {
  return { atk: b.s[at], def: b.s[at + 1], spe: b.s[at + 2], spc: b.s[at + 3] };
}

/** The five words at `at`, HP's first. */
export function fiveStats(b: Gen1Machine, at: number): RedStats {
  return { hp: b.s[at], atk: b.s[at + 1], def: b.s[at + 2], spe: b.s[at + 3], spc: b.s[at + 4] };
}
