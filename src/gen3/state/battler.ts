// Plain questions about the Pokémon in a position, and about the field. None has a side effect.
import { MOVE_SLOTS, PARTY_SIZE } from '../../core/vocabulary.js';
import { Ability } from '../data/ids.generated.js';
import { Need, type Stance, type Volatile } from './flags.js';
import type { Gen3Machine } from './machine.js';
import { Active, Field, Kind, Party, Stride, Turn, Type, Weather, type Badge, type Stat } from './offsets.js';
import { isOnP1, sideOf } from './positions.js';
import type { MoveRow, PowersRow } from './rows.js';

/** Multiplies and divides as the cartridge does, rounding down. */
export function scale(value: number, times: number, over: number): number {
  return ((value * times) / over) | 0;
}

/** A fraction of maximum HP, at least 1. */
export function share(b: Gen3Machine, p: number, divisor: number): number {
  return (b.s[Active.MaxHp + p] / divisor) | 0 || 1;
}

export function isDoubles(b: Gen3Machine): boolean {
  return b.s[Field.Positions] === 4;
}

export function isLink(b: Gen3Machine): boolean {
  return b.s[Field.Kind] === Kind.Link;
}

/** Are the turn's actions over? */
export function isEndOfTurn(b: Gen3Machine): boolean {
  return b.s[Field.ActionNumber] >= b.s[Field.Positions];
}

export function isAbsent(b: Gen3Machine, p: number): boolean {
  return (b.s[Field.Absent] & (1 << p)) !== 0;
}

export function isStanding(b: Gen3Machine, p: number): boolean {
  return b.s[Active.Hp + p] !== 0;
}

export function isAtFullHp(b: Gen3Machine, p: number): boolean {
  return b.s[Active.Hp + p] === b.s[Active.MaxHp + p];
}

/** Is this a double battle with both of the side's positions in play? */
export function hasPair(b: Gen3Machine, side: number): boolean {
  return isDoubles(b) && (b.s[Field.Absent] & (0b0101 << side)) === 0;
}

/** The index, in the `Party` fields, of the Pokémon in a position. */
export function memberAt(b: Gen3Machine, p: number): number {
  return sideOf(p) * PARTY_SIZE + b.s[Active.Slot + p];
}

/** Could this party slot come in: has it HP, and is it neither out nor the one that fainted in a position? */
export function isOnBench(b: Gen3Machine, side: number, slot: number): boolean {
  const s = b.s;
  if (s[Party.Hp + side * PARTY_SIZE + slot] === 0 || slot === s[Active.Slot + side]) return false;
  return !isDoubles(b) || slot !== s[Active.Slot + side + 2];
}

export function has(b: Gen3Machine, p: number, volatiles: Volatile): boolean {
  return (b.s[Active.Volatiles + p] & volatiles) !== 0;
}

export function hasStance(b: Gen3Machine, p: number, stances: Stance): boolean {
  return (b.s[Active.Stances + p] & stances) !== 0;
}

export function hasStatus(b: Gen3Machine, p: number, statuses: number): boolean {
  return (b.s[Active.Status + p] & statuses) !== 0;
}

export function hasType(b: Gen3Machine, p: number, type: number): boolean {
  return b.s[Active.Type1 + p] === type || b.s[Active.Type2 + p] === type;
}

export function hasAbility(b: Gen3Machine, p: number, ability: Ability): boolean {
  return b.s[Active.Ability + p] === ability;
}

/** Does its ability or item bring any of these traits? Asking this first saves looking either up. */
export function hasTrait(b: Gen3Machine, p: number, traits: Need): boolean {
  return (b.s[Active.Traits + p] & traits) !== 0;
}

export function abilityOf(b: Gen3Machine, p: number): PowersRow {
  return b.rules.abilities[b.s[Active.Ability + p]];
}

export function itemOf(b: Gen3Machine, p: number): PowersRow {
  return b.rules.items[b.s[Active.Item + p]];
}

export function stageOf(b: Gen3Machine, p: number, stat: Stat): number {
  return b.s[Active.Stages + (stat - 1) * Stride.Active + p];
}

export function moveIn(b: Gen3Machine, p: number, slot: number): number {
  return b.s[Active.Moves + slot * Stride.Active + p];
}

export function moveRowIn(b: Gen3Machine, p: number, slot: number): MoveRow {
  return b.rules.moves[b.s[Active.Moves + slot * Stride.Active + p]];
}

export function ppIn(b: Gen3Machine, p: number, slot: number): number {
  return b.s[Active.Pp + slot * Stride.Active + p];
}

/** The first slot that holds this move, or -1. Move 0 finds an empty slot. */
export function slotOfMove(b: Gen3Machine, p: number, move: number): number {
  for (let slot = 0; slot < MOVE_SLOTS; slot++) if (moveIn(b, p, slot) === move) return slot;
  return -1;
}

/** The union of a `Active` field over the positions. Those that a single battle lacks are all zero. */
export function unionOf(b: Gen3Machine, field: number): number {
  const s = b.s;
  return s[field] | s[field + 1] | s[field + 2] | s[field + 3];
}

/** The first position that has this ability, standing or not, or -1. */
export function holderOf(b: Gen3Machine, ability: Ability): number {
  for (let p = 0; p < b.s[Field.Positions]; p++) if (hasAbility(b, p, ability)) return p;
  return -1;
}

/** The weather that has any effect: Cloud Nine and Air Lock clear it while their owner stands. */
export function weatherInEffect(b: Gen3Machine): Weather {
  const s = b.s;
  if (s[Field.Weather] === Weather.Clear) return Weather.Clear;
  for (let p = 0; p < 4; p++) if (s[Active.Traits + p] & Need.CalmsWeather && isStanding(b, p)) return Weather.Clear;
  return s[Field.Weather];
}

export function isForcedDown(b: Gen3Machine, p: number): boolean {
  const { grounded } = b.rules.hooks;
  return grounded !== null && grounded(b, p);
}

export function levitates(b: Gen3Machine, p: number): boolean {
  return hasAbility(b, p, Ability.Levitate) && !isForcedDown(b, p);
}

/** Do Spikes and Arena Trap reach it? */
export function isGrounded(b: Gen3Machine, p: number): boolean {
  return !(hasType(b, p, Type.Flying) || hasAbility(b, p, Ability.Levitate)) || isForcedDown(b, p);
}

/** Does this Pokémon's trainer have this badge? Only the player has any. */
export function hasBadge(b: Gen3Machine, p: number, badge: Badge): boolean {
  return (b.s[Field.Badges] & (1 << badge)) !== 0 && isOnP1(p);
}

/** A stat after a stage: by halves upward, and by the inverse of that downward. */
export function staged(value: number, stage: number): number {
  return stage >= 0 ? (value * (2 + stage)) >> 1 : scale(value, 2, 2 - stage);
}

/** A position's place in the turn's order. */
export function placeOf(b: Gen3Machine, p: number): number {
  let index = 0;
  while (index < b.s[Field.Positions] && b.s[Turn.Order + index] !== p) index++;
  return index;
}

export function isLastAction(b: Gen3Machine): boolean {
  return b.s[Field.ActionNumber] === b.s[Field.Positions] - 1;
}
