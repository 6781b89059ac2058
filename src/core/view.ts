import type { Effects } from './setup.js';
import type { BattleKind, Boosts, GameId, Position, Request, Result, Stats, Status, Weather } from './vocabulary.js';

/** A known move and its PP. */
export interface MoveView {
  readonly id: string;
  readonly pp: number;
  readonly maxPp: number;
}

/** A party member as the party records it: Transform, Mimic and Knock Off show only in `ActiveView`. */
export interface PokemonView {
  /** From 1, in the order of the setup. */
  readonly slot: number;
  readonly species: string;
  readonly level: number;
  readonly hp: number;
  readonly maxHp: number;
  /** Null once fainted. */
  readonly status: Status | null;
  /** The game's sleep counter, or 0. */
  readonly sleepTurns: number;
  readonly moves: readonly MoveView[];
  /** Before stages, status and badges. */
  readonly stats: Stats;
  readonly exp: number;
  /** Red. */
  readonly statExp?: Stats;
  /** Emerald, as are the fields below. */
  readonly evs?: Stats;
  readonly ability?: string;
  readonly item?: string | null;
  readonly gender?: 'M' | 'F' | 'N';
}

/** The Pokémon in one position as it is in battle. A fainted one stays until it is replaced. */
export interface ActiveView {
  readonly position: Position;
  readonly slot: number;
  readonly species: string;
  readonly types: readonly string[];
  readonly status: Status | null;
  readonly moves: readonly MoveView[];
  /** Without HP. Red's are the ones in use, after stages, status and badges; Emerald applies those as it calculates. */
  readonly stats: Stats;
  /** Only the stages that are not 0. */
  readonly boosts: Boosts;
  /** Volatile effects, spelt as a setup gives them. */
  readonly effects: Effects;
  /** Emerald, as are the fields below. */
  readonly ability?: string;
  readonly item?: string | null;
  /** The three status words, bit for bit as the cartridge holds them. */
  readonly statusWords?: readonly [number, number, number];
}

/** One side of a battle. */
export interface SideView {
  readonly party: readonly PokemonView[];
  /** One entry for each position. */
  readonly active: readonly ActiveView[];
  readonly effects: Effects;
  /** The id of the game's trainer who plays this side, or `first+second` for two. */
  readonly trainer: string | null;
  /** Where two trainers share the side: the slot at which the Pokémon of the one who plays position b start. */
  readonly partnerSlot?: number;
  readonly badges: readonly string[];
  /** The items left, by id. The player's include those that a battle has no use for. */
  readonly bag: Readonly<Record<string, number>>;
}

/** What a game contributes to a `BattleView`. */
export interface FieldView {
  readonly kind: BattleKind;
  readonly doubles: boolean;
  readonly sides: readonly [SideView, SideView];
  readonly weather: Weather | null;
  /** Null when there is no weather or it is endless. */
  readonly weatherTurns: number | null;
  /** Effects on the whole field, which only packs add. */
  readonly effects: Effects;
  /** The prize and Pay Day money that p1 has won. */
  readonly money: number;
}

/** A readable snapshot of the whole battle, hiding nothing. */
export interface BattleView extends FieldView {
  readonly game: GameId;
  readonly turn: number;
  readonly request: Request | null;
  readonly result: Result | null;
}

/** What people call a side and its Pokémon, and what else they carry that plays no part in the rules. */
export interface SideNames {
  readonly name: string | null;
  /** By party slot, from index 0. */
  readonly nicknames: readonly (string | null)[];
  /** By party slot: each Pokémon's `data` as JSON text, if any has some. */
  readonly data?: readonly (string | null)[];
  /** The bag's items that a battle has no use for, if there are any. */
  readonly spareItems?: Readonly<Record<string, number>>;
}
