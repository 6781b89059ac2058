// Which moves a Pokémon may choose.
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { Move } from '../data/ids.generated.js';
import { has, isDoubles, itemOf, moveIn, slotOfMove } from '../state/battler.js';
import { Need, Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Stride } from '../state/offsets.js';
import { diagonalOf, oppositeOf } from '../state/positions.js';

function seals(b: Gen3Machine, foe: number, move: number): boolean {
  return has(b, foe, Volatile.Imprison) && slotOfMove(b, foe, move) >= 0;
}

export function isImprisoned(b: Gen3Machine, p: number, move: number): boolean {
  return seals(b, oppositeOf(p), move) || (isDoubles(b) && seals(b, diagonalOf(p), move));
}

function isBarred(b: Gen3Machine, p: number, move: number, fromMenu: boolean): boolean {
  const s = b.s;
  const row = b.rules.moves[move];
  if (move === 0 || move === s[Active.DisabledMove + p] || isImprisoned(b, p, move)) return true;
  // The menu lets a Pokémon that knows Struggle repeat it under Torment.
  if (has(b, p, Volatile.Torment) && move === s[Active.LastMove + p] && !(fromMenu && move === Move.Struggle))
    return true;
  if (has(b, p, Volatile.Taunt) && row.power === 0) return true;
  if (has(b, p, Volatile.Encore) && move !== s[Active.EncoredMove + p]) return true;
  const choice = s[Active.ChoiceMove + p];
  return choice !== 0 && choice !== move && (itemOf(b, p).traits & Need.ChoiceItem) !== 0;
}

function forbiddenByPacks(b: Gen3Machine, p: number): number {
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
export function barredMoves(b: Gen3Machine, p: number, fromMenu = false): number {
  let barred = forbiddenByPacks(b, p);
  for (let slot = 0; slot < MOVE_SLOTS; slot++) if (isBarred(b, p, moveIn(b, p, slot), fromMenu)) barred |= 1 << slot;
  return barred;
}

function mayBeBarred(b: Gen3Machine, p: number): boolean {
  const s = b.s;
  const own = s[Active.Volatiles + p] & (Volatile.Disable | Volatile.Torment | Volatile.Taunt | Volatile.Encore);
  const foes = (s[Active.Volatiles + oppositeOf(p)] | s[Active.Volatiles + diagonalOf(p)]) & Volatile.Imprison;
  return (own | foes | s[Active.ChoiceMove + p]) !== 0;
}

/** An empty slot has no PP. Each bit is the sign of one less than the PP, so as not to branch. */
export function slotsWithoutPp(b: Gen3Machine, p: number): number {
  const s = b.s;
  const at = Active.Pp + p;
  return (
    ((s[at] - 1) >>> 31) |
    (((s[at + Stride.Active] - 1) >>> 31) << 1) |
    (((s[at + 2 * Stride.Active] - 1) >>> 31) << 2) |
    (((s[at + 3 * Stride.Active] - 1) >>> 31) << 3)
  );
}

/** `CheckMoveLimitations`: a bit for each slot that cannot be used. */
export function unusableMoves(b: Gen3Machine, p: number, fromMenu?: boolean): number {
  return slotsWithoutPp(b, p) | (mayBeBarred(b, p) ? barredMoves(b, p, fromMenu) : forbiddenByPacks(b, p));
}

/** For `pickWhere`, with a mask of unusable slots as its context. */
export function isUsable(_: Gen3Machine, slot: number, unusable: number): boolean {
  return (unusable & (1 << slot)) === 0;
}
