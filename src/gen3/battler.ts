// Plain questions about the Pokémon in a position, and about the field. None has a side effect.
import { MOVE_SLOTS, PARTY_SIZE } from '../core/vocabulary.js';
import { Ability } from './data/ids.generated.js';
import { Need, type Stance, type Volatile } from './flags.js';
import type { Emerald } from './machine.js';
import type { MoveRow, PowersRow } from './rules/types.js';
import { Field, Kind, Mon, Party, Sky, Stride, Type, type Badge, type Stat } from './state.js';

/** Multiplies and divides as the cartridge does, rounding down. */
export function scale(value: number, times: number, over: number): number {
  return ((value * times) / over) | 0;
}

/** A fraction of maximum HP, at least 1. */
export function share(b: Emerald, p: number, divisor: number): number {
  return (b.s[Mon.MaxHp + p] / divisor) | 0 || 1;
}

export function isDoubles(b: Emerald): boolean {
  return b.s[Field.Positions] === 4;
}

export function isLink(b: Emerald): boolean {
  return b.s[Field.Kind] === Kind.Link;
}

/** Are the turn's actions over? */
export function isEndOfTurn(b: Emerald): boolean {
  return b.s[Field.ActionNumber] >= b.s[Field.Positions];
}

export function isAbsent(b: Emerald, p: number): boolean {
  return (b.s[Field.Absent] & (1 << p)) !== 0;
}

export function isStanding(b: Emerald, p: number): boolean {
  return b.s[Mon.Hp + p] !== 0;
}

export function isAtFullHp(b: Emerald, p: number): boolean {
  return b.s[Mon.Hp + p] === b.s[Mon.MaxHp + p];
}

export function areFoes(p: number, other: number): boolean {
  return ((p ^ other) & 1) !== 0;
}

/** Is this a double battle with both of the side's positions in play? */
export function hasPair(b: Emerald, side: number): boolean {
  return isDoubles(b) && (b.s[Field.Absent] & (0b0101 << side)) === 0;
}

/** The index, in the `Party` fields, of the Pokémon in a position. */
export function memberAt(b: Emerald, p: number): number {
  return (p & 1) * PARTY_SIZE + b.s[Mon.Slot + p];
}

/** Could this party slot come in: has it HP, and is it neither out nor the one that fainted in a position? */
export function isOnBench(b: Emerald, side: number, slot: number): boolean {
  const s = b.s;
  if (s[Party.Hp + side * PARTY_SIZE + slot] === 0 || slot === s[Mon.Slot + side]) return false;
  return !isDoubles(b) || slot !== s[Mon.Slot + side + 2];
}

export function has(b: Emerald, p: number, volatiles: Volatile): boolean {
  return (b.s[Mon.Volatiles + p] & volatiles) !== 0;
}

export function hasStance(b: Emerald, p: number, stances: Stance): boolean {
  return (b.s[Mon.Stances + p] & stances) !== 0;
}

export function hasStatus(b: Emerald, p: number, ailments: number): boolean {
  return (b.s[Mon.Status + p] & ailments) !== 0;
}

export function hasType(b: Emerald, p: number, type: number): boolean {
  return b.s[Mon.Type1 + p] === type || b.s[Mon.Type2 + p] === type;
}

export function hasAbility(b: Emerald, p: number, ability: Ability): boolean {
  return b.s[Mon.Ability + p] === ability;
}

export function abilityOf(b: Emerald, p: number): PowersRow {
  return b.rules.abilities[b.s[Mon.Ability + p]];
}

export function itemOf(b: Emerald, p: number): PowersRow {
  return b.rules.items[b.s[Mon.Item + p]];
}

export function stageOf(b: Emerald, p: number, stat: Stat): number {
  return b.s[Mon.Stages + (stat - 1) * Stride.Mon + p];
}

export function moveIn(b: Emerald, p: number, slot: number): number {
  return b.s[Mon.Moves + slot * Stride.Mon + p];
}

export function moveRowIn(b: Emerald, p: number, slot: number): MoveRow {
  return b.rules.moves[b.s[Mon.Moves + slot * Stride.Mon + p]];
}

export function ppIn(b: Emerald, p: number, slot: number): number {
  return b.s[Mon.Pp + slot * Stride.Mon + p];
}

/** The first slot that holds this move, or -1. Move 0 finds an empty slot. */
export function slotOfMove(b: Emerald, p: number, move: number): number {
  for (let slot = 0; slot < MOVE_SLOTS; slot++) if (moveIn(b, p, slot) === move) return slot;
  return -1;
}

/** The union of a `Mon` field over the positions. Those that a single battle lacks are all zero. */
export function anyones(s: Int32Array, field: number): number {
  return s[field] | s[field + 1] | s[field + 2] | s[field + 3];
}

/** The first position that has this ability, standing or not, or -1. */
export function holderOf(b: Emerald, ability: Ability): number {
  for (let p = 0; p < b.s[Field.Positions]; p++) if (hasAbility(b, p, ability)) return p;
  return -1;
}

/** The weather that has any effect: Cloud Nine and Air Lock clear it while their owner stands. */
export function weatherInEffect(b: Emerald): Sky {
  const s = b.s;
  if (s[Field.Weather] === Sky.Clear) return Sky.Clear;
  for (let p = 0; p < 4; p++) if (s[Mon.Traits + p] & Need.CalmsWeather && isStanding(b, p)) return Sky.Clear;
  return s[Field.Weather];
}

export function isForcedDown(b: Emerald, p: number): boolean {
  const { grounded } = b.rules.hooks;
  return grounded !== null && grounded(b, p);
}

export function levitates(b: Emerald, p: number): boolean {
  return hasAbility(b, p, Ability.Levitate) && !isForcedDown(b, p);
}

/** Do Spikes and Arena Trap reach it? */
export function isGrounded(b: Emerald, p: number): boolean {
  return !(hasType(b, p, Type.Flying) || hasAbility(b, p, Ability.Levitate)) || isForcedDown(b, p);
}

/** Does this Pokémon's trainer have this badge? Only the player has any. */
export function hasBadge(b: Emerald, p: number, badge: Badge): boolean {
  return (b.s[Field.Badges] & (1 << badge)) !== 0 && (p & 1) === 0;
}

/** A stat after a stage: by halves upward, and by the inverse of that downward. */
export function staged(value: number, stage: number): number {
  return stage >= 0 ? (value * (2 + stage)) >> 1 : scale(value, 2, 2 - stage);
}

export function isPlayedByGame(b: Emerald, p: number): boolean {
  return (p & 1) === 1 && !isLink(b);
}
