// Quick readings of a battle, for players that decide millions of times. None shows what a person could not know.
import type { Machine } from './machine.js';
import type { BoostId, Weather } from './vocabulary.js';

export const enum StatusCode {
  None,
  Sleep,
  Poison,
  Toxic,
  Burn,
  Freeze,
  Paralysis,
}

/** Where each stage lies in `Gauges.stages`. The first generation's Special fills both `spa` and `spd`. */
export const STAGE_PLACES: Readonly<Record<BoostId, number>> = {
  atk: 0,
  def: 1,
  spe: 2,
  spa: 3,
  spc: 3,
  spd: 4,
  accuracy: 5,
  evasion: 6,
};

/** One stage, -6 to 6, out of `Gauges.stages`. */
export function stageAt(stages: number, place: number): number {
  return (stages << (28 - 4 * place)) >> 28;
}

/** Where `Gauges.member` writes each figure. Species, abilities, items and moves are rows of the dex, and 0 is none. */
export const enum Figure {
  Species,
  Level,
  Hp,
  MaxHp,
  Ability,
  Item,
  /** Five: Attack, Defense, Sp. Atk, Sp. Def and Speed. The first generation's Special fills two. */
  Stats,
  Moves = Stats + 5,
  Pp = Moves + 4,
  Count = Pp + 4,
}

/** Where `Gauges.active` writes each figure, as rows of the dex. A Pokémon of one type has it twice. */
export const enum ActiveFigure {
  Species,
  Type1,
  Type2,
  Moves,
  Count = Moves + 4,
}

export type NamedEffect = 'confusion' | 'leechseed' | 'substitute' | 'recharge' | 'truant' | 'yawn' | 'curse';

/** No reading allocates anything. */
export interface Gauges<M extends Machine = Machine> {
  /** A party member as its own trainer knows it, by `Figure`. */
  member(b: M, side: number, slot: number, out: Int32Array): void;
  /** A party member's lasting status. */
  status(b: M, side: number, slot: number): StatusCode;
  /** The Pokémon that is out, after Transform, Mimic and the like, by `ActiveFigure`. */
  active(b: M, position: number, out: Int32Array): void;
  /** Its stages, in four signed bits each; 0 if none has moved. */
  stages(b: M, position: number): number;
  /** Its PP, a byte for each move. */
  pp(b: M, position: number): number;
  /** A bit for each of its volatile effects. What a bit means is the generation's own affair. */
  effects(b: M, position: number): number;
  /** The bits of `effects` that a plan can ask about; 0 for one that the game lacks. */
  readonly effectBits: Readonly<Record<NamedEffect, number>>;
  /** A number that differs with whatever else can be told of it: a count that anyone can keep, or an item used up. */
  details(b: M, position: number): number;
  /** A number that differs with the weather and both sides' effects. */
  field(b: M): number;
  weather(b: M): Weather | null;
  /** 0 for weather that lasts. */
  weatherTurns(b: M): number;
  /** At the Shift prompt, the party slot of the Pokémon that the trainer has named. */
  announced(b: M): number;
  /** A number that differs with the items that the trainer has used. */
  trainerItems(b: M): number;
  /** How many balls, of any kind, the player has left. */
  balls(b: M): number;
}

/** The status in the bits that both generations give it. Bad poison has a bit of its own only in the third. */
export function statusCode(word: number): StatusCode {
  if ((word & 0xff) === 0) return StatusCode.None;
  if (word & 7) return StatusCode.Sleep;
  if (word & 8) return StatusCode.Poison;
  if (word & 16) return StatusCode.Burn;
  if (word & 32) return StatusCode.Freeze;
  return word & 64 ? StatusCode.Paralysis : StatusCode.Toxic;
}
