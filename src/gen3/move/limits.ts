// Which moves a Pokémon may choose.
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { has, isDoubles, itemOf, moveIn, slotOfMove } from '../battler.js';
import { Move } from '../data/ids.generated.js';
import { Need, Volatile } from '../flags.js';
import type { Emerald } from '../machine.js';
import { Mon, Stride } from '../state.js';

export const ALL_SLOTS = (1 << MOVE_SLOTS) - 1;

function seals(b: Emerald, foe: number, move: number): boolean {
  return has(b, foe, Volatile.Imprison) && slotOfMove(b, foe, move) >= 0;
}

export function isImprisoned(b: Emerald, p: number, move: number): boolean {
  return seals(b, p ^ 1, move) || (isDoubles(b) && seals(b, p ^ 3, move));
}

function isBarred(b: Emerald, p: number, move: number, fromMenu: boolean): boolean {
  const s = b.s;
  const row = b.rules.moves[move];
  if (move === 0 || move === s[Mon.DisabledMove + p] || isImprisoned(b, p, move)) return true;
  // The menu lets a Pokémon that knows Struggle repeat it under Torment.
  if (has(b, p, Volatile.Torment) && move === s[Mon.LastMove + p] && !(fromMenu && move === Move.Struggle)) return true;
  if (has(b, p, Volatile.Taunt) && row.power === 0) return true;
  if (has(b, p, Volatile.Encore) && move !== s[Mon.EncoredMove + p]) return true;
  const choice = s[Mon.ChoiceMove + p];
  return choice !== 0 && choice !== move && (itemOf(b, p).traits & Need.ChoiceItem) !== 0;
}

function forbiddenByPacks(b: Emerald, p: number): number {
  const { hooks, moves } = b.rules;
  if (hooks.forbidsMove === null) return 0;
  let forbidden = 0;
  for (let slot = 0; slot < MOVE_SLOTS; slot++) {
    const move = moveIn(b, p, slot);
    if (move !== 0 && hooks.forbidsMove(b, p, moves[move])) forbidden |= 1 << slot;
  }
  return forbidden;
}

/** A bit for each slot that is empty or barred, PP aside. */
export function barredMoves(b: Emerald, p: number, fromMenu = false): number {
  let barred = forbiddenByPacks(b, p);
  for (let slot = 0; slot < MOVE_SLOTS; slot++) if (isBarred(b, p, moveIn(b, p, slot), fromMenu)) barred |= 1 << slot;
  return barred;
}

function mayBeBarred(b: Emerald, p: number): boolean {
  const s = b.s;
  const own = s[Mon.Volatiles + p] & (Volatile.Disable | Volatile.Torment | Volatile.Taunt | Volatile.Encore);
  const foes = (s[Mon.Volatiles + (p ^ 1)] | s[Mon.Volatiles + (p ^ 3)]) & Volatile.Imprison;
  return (own | foes | s[Mon.ChoiceMove + p]) !== 0;
}

/** `CheckMoveLimitations`: a bit for each slot that cannot be used. An empty slot has no PP. */
export function unusableMoves(b: Emerald, p: number, fromMenu = false): number {
  const s = b.s;
  let unusable = mayBeBarred(b, p) ? barredMoves(b, p, fromMenu) : forbiddenByPacks(b, p);
  if (s[Mon.Pp + p] === 0) unusable |= 1;
  if (s[Mon.Pp + Stride.Mon + p] === 0) unusable |= 2;
  if (s[Mon.Pp + 2 * Stride.Mon + p] === 0) unusable |= 4;
  return s[Mon.Pp + 3 * Stride.Mon + p] === 0 ? unusable | 8 : unusable;
}

/** For `pickWhere`, with a mask of unusable slots as its context. */
export function isUsable(_: Emerald, slot: number, unusable: number): boolean {
  return (unusable & (1 << slot)) === 0;
}
