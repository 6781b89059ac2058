// Starting, counting and ending volatile effects. Only `clearVolatiles` takes more than one `Volatile` bit.
import { pick } from '../../core/chance.js';
import type { Cause } from '../../core/events.js';
import { countDownHidden, evenOdds, hideCount } from '../../core/unseen.js';
import { POSITIONS } from '../../core/vocabulary.js';
import { has } from './battler.js';
import { Stance, Volatile } from './flags.js';
import type { Gen3Machine } from './machine.js';
import { Active, Stride } from './offsets.js';
import { because } from './report.js';

/** By the number of the bit. */
// prettier-ignore
export const VOLATILE_IDS = [
  'attract', 'trapped', 'leechseed', 'partiallytrapped', 'lockon', 'confusion', 'uproar', 'bide', 'lockedmove', 'yawn',
  'perishsong', 'disable', 'encore', 'taunt', 'charge', 'mustrecharge', 'substitute', 'flinch', 'lockedin', 'nightmare',
  'curse', 'ingrain', 'loafing', 'destinybond', 'grudge', 'rage', 'transformed', 'foresight', 'torment', 'imprison',
];
// prettier-ignore
export const STANCE_IDS = [
  'focusenergy', 'defensecurl', 'minimize', 'mudsport', 'watersport', 'flashfire', 'airborne', 'underground',
  'underwater', 'vanished', 'intimidating', 'tracing',
];

/** The least and the most that a counter holds at a stop, and what a setup means by `true` unless it is hidden. */
export const COUNT_RANGES = new Map<Volatile, readonly [min: number, max: number, usual?: number]>([
  [Volatile.Bound, [1, 6]],
  [Volatile.LockOn, [1, 2, 1]],
  [Volatile.Confusion, [1, 5]],
  [Volatile.Uproar, [1, 5]],
  [Volatile.Bide, [1, 2, 2]],
  [Volatile.Rampage, [1, 3]],
  [Volatile.Yawn, [1, 2, 1]],
  [Volatile.PerishSong, [0, 3, 2]],
  [Volatile.Disable, [1, 5]],
  [Volatile.Encore, [1, 6]],
  [Volatile.Taunt, [1, 2, 1]],
  [Volatile.Charge, [1, 2, 1]],
  [Volatile.Recharge, [1, 2, 1]],
  [Volatile.Substitute, [0, 0xffff, 0]],
]);

/** The most that each hidden counter holds at a turn's start. */
export const HIDDEN_COUNTS = new Map<Volatile, number>([
  [Volatile.Bound, 5],
  [Volatile.Confusion, 5],
  [Volatile.Uproar, 4],
  [Volatile.Rampage, 2],
  [Volatile.Disable, 4],
  [Volatile.Encore, 5],
]);

/** By the number of a hidden volatile's bit, its row of `Active.Odds`. */
const ODDS_ROWS = VOLATILE_IDS.map((_, bit) => [...HIDDEN_COUNTS.keys()].indexOf(1 << bit));

export function oddsAt(p: number, volatile: Volatile): number {
  return Active.Odds + ODDS_ROWS[bitNumber(volatile)] * Stride.Active + p;
}

/** Draws the counter of a hidden effect that is about to start: one of `spread` values from `least` up. */
export function drawCount(
  b: Gen3Machine,
  p: number,
  volatile: Volatile,
  tag: string,
  least: number,
  spread = 4,
): number {
  return hideCount(b, oddsAt(p, volatile), evenOdds(least, least + spread - 1), least + pick(b, tag, spread));
}

export function bitNumber(bit: number): number {
  return 31 - Math.clz32(bit);
}

export function countOf(b: Gen3Machine, p: number, volatile: Volatile): number {
  return b.s[Active.Counts + bitNumber(volatile) * Stride.Active + p];
}

export function setCount(b: Gen3Machine, p: number, volatile: Volatile, count: number): void {
  b.s[Active.Counts + bitNumber(volatile) * Stride.Active + p] = count;
}

/** Takes one off the counter and returns what is left. */
export function countDown(b: Gen3Machine, p: number, volatile: Volatile): number {
  const at = Active.Counts + bitNumber(volatile) * Stride.Active + p;
  return volatile & Volatile.Hidden ? countDownHidden(b, at, oddsAt(p, volatile)) : --b.s[at];
}

export function sourceOf(b: Gen3Machine, p: number, volatile: Volatile): number {
  return b.s[Active.Sources + bitNumber(volatile) * Stride.Active + p];
}

/** Sets an effect without an event. `count` and `source` are for the effects that have them. */
export function setVolatile(b: Gen3Machine, p: number, volatile: Volatile, count = 0, source = p): void {
  b.s[Active.Volatiles + p] |= volatile;
  if (volatile & Volatile.Counted) setCount(b, p, volatile, count);
  if (volatile & Volatile.Sourced) b.s[Active.Sources + bitNumber(volatile) * Stride.Active + p] = source;
}

export function startVolatile(
  b: Gen3Machine,
  p: number,
  volatile: Volatile,
  count = 0,
  source = p,
  cause?: Cause,
  detail?: string | number,
): void {
  setVolatile(b, p, volatile, count, source);
  b.events?.push({
    type: 'start',
    position: POSITIONS[p],
    effect: VOLATILE_IDS[bitNumber(volatile)],
    ...because(p, cause, source),
    ...(detail !== undefined && { detail }),
  });
}

/** Removes any of these effects without an event. */
export function clearVolatiles(b: Gen3Machine, p: number, volatiles: number): void {
  const s = b.s;
  const present = s[Active.Volatiles + p] & volatiles;
  if (present === 0) return;
  s[Active.Volatiles + p] ^= present;
  for (let bits = present & (Volatile.Counted | Volatile.Sourced); bits !== 0; bits &= bits - 1) {
    const bit = bits & -bits;
    setCount(b, p, bit, 0);
    if (bit & Volatile.Hidden) s[oddsAt(p, bit)] = 0;
    if (bit & Volatile.Sourced) s[Active.Sources + bitNumber(bit) * Stride.Active + p] = 0;
  }
  if (present & Volatile.Bound) s[Active.BindingMove + p] = 0;
  if (present & Volatile.Disable) s[Active.DisabledMove + p] = 0;
  if (present & Volatile.Encore) s[Active.EncoredMove + p] = s[Active.EncoredSlot + p] = 0;
}

/** Ends an effect, if it is there. */
export function endVolatile(b: Gen3Machine, p: number, volatile: Volatile, cause?: Cause): void {
  if (!has(b, p, volatile)) return;
  clearVolatiles(b, p, volatile);
  const effect = VOLATILE_IDS[bitNumber(volatile)];
  b.events?.push({ type: 'end', position: POSITIONS[p], effect, ...(cause && { cause }) });
}

/** Counts a turn off, and ends the effect at 0. */
export function wearOff(b: Gen3Machine, p: number, volatile: Volatile): void {
  if (countDown(b, p, volatile) === 0) endVolatile(b, p, volatile);
}

export function startStance(b: Gen3Machine, p: number, stance: Stance, cause?: Cause): void {
  b.s[Active.Stances + p] |= stance;
  const effect = STANCE_IDS[bitNumber(stance)];
  b.events?.push({ type: 'start', position: POSITIONS[p], effect, ...(cause && { cause }) });
}

/** Brings a Pokémon back from the sky, the ground or the water. */
export function comeIntoReach(b: Gen3Machine, p: number): void {
  const stance = b.s[Active.Stances + p] & Stance.OutOfReach;
  if (stance === 0) return;
  b.s[Active.Stances + p] ^= stance;
  b.events?.push({ type: 'end', position: POSITIONS[p], effect: STANCE_IDS[bitNumber(stance)] });
}

/** Locks a Pokémon into a move, so that it is not asked to choose. */
export function lockInto(b: Gen3Machine, p: number, move: number): void {
  b.s[Active.Volatiles + p] |= Volatile.Locked;
  b.s[Active.LockedMove + p] = move;
}

/** `CancelMultiTurnMoves`. Ends any move of several turns, and Fury Cutter's run. */
export function breakOffMove(b: Gen3Machine, p: number): void {
  endVolatile(b, p, Volatile.Uproar);
  endVolatile(b, p, Volatile.Bide);
  clearVolatiles(b, p, Volatile.Locked | Volatile.Rampage);
  comeIntoReach(b, p);
  b.s[Active.RolloutTurns + p] = 0;
  b.s[Active.FuryCutter + p] = 0;
}
