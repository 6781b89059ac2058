// The cartridge's three status words, put together from the state.
import { has, hasStance } from './battler.js';
import { Stance, Volatile } from './flags.js';
import type { Gen3Machine } from './machine.js';
import { Active } from './offsets.js';
import { countOf, sourceOf } from './volatiles.js';

/** Each effect with the bit that it has, or at which its counter starts. */
type Places<T> = readonly (readonly [effect: T, shift: number])[];

const SECOND_COUNTS: Places<Volatile> = [
  [Volatile.Confusion, 0],
  [Volatile.Uproar, 4],
  [Volatile.Bide, 8],
  [Volatile.Rampage, 10],
  [Volatile.Bound, 13],
];
const SECOND_FLAGS: Places<Volatile> = [
  [Volatile.Flinch, 3],
  [Volatile.Locked, 12],
  [Volatile.Transformed, 21],
  [Volatile.Recharge, 22],
  [Volatile.Rage, 23],
  [Volatile.Substitute, 24],
  [Volatile.DestinyBond, 25],
  [Volatile.Trapped, 26],
  [Volatile.Nightmare, 27],
  [Volatile.Curse, 28],
  [Volatile.Foresight, 29],
  [Volatile.Torment, 31],
];
const SECOND_STANCES: Places<Stance> = [
  [Stance.FocusEnergy, 20],
  [Stance.DefenseCurl, 30],
];
const INFATUATION_SHIFT = 16;

const THIRD_COUNTS: Places<Volatile> = [
  [Volatile.LockOn, 3],
  [Volatile.Yawn, 11],
];
const THIRD_FLAGS: Places<Volatile> = [
  [Volatile.LeechSeed, 2],
  [Volatile.PerishSong, 5],
  [Volatile.Charge, 9],
  [Volatile.Ingrain, 10],
  [Volatile.Imprison, 13],
  [Volatile.Grudge, 14],
];
const THIRD_STANCES: Places<Stance> = [
  [Stance.Airborne, 6],
  [Stance.Underground, 7],
  [Stance.Minimize, 8],
  [Stance.MudSport, 16],
  [Stance.WaterSport, 17],
  [Stance.Underwater, 18],
  [Stance.Intimidating, 19],
  [Stance.Tracing, 20],
];

function pack(
  b: Gen3Machine,
  p: number,
  counts: Places<Volatile>,
  flags: Places<Volatile>,
  stances: Places<Stance>,
): number {
  let word = 0;
  if ((b.s[Active.Volatiles + p] | b.s[Active.Stances + p]) === 0) return word;
  for (const [volatile, shift] of counts) word |= countOf(b, p, volatile) << shift;
  for (const [volatile, shift] of flags) word |= Number(has(b, p, volatile)) << shift;
  for (const [stance, shift] of stances) word |= Number(hasStance(b, p, stance)) << shift;
  return word;
}

export function statusWords(b: Gen3Machine, p: number): [number, number, number] {
  const love = has(b, p, Volatile.Infatuation) ? 1 << (INFATUATION_SHIFT + sourceOf(b, p, Volatile.Infatuation)) : 0;
  const second = pack(b, p, SECOND_COUNTS, SECOND_FLAGS, SECOND_STANCES) | love;
  const third = pack(b, p, THIRD_COUNTS, THIRD_FLAGS, THIRD_STANCES) | sourceOf(b, p, Volatile.LeechSeed);
  return [b.s[Active.Status + p], second >>> 0, third];
}
