// The compact rows of the generated files. Stats are in the cartridge's order, and numbers stand for rows from 1.
import type { Evolution } from '../../core/party-rules.js';
import type { Weather } from '../../core/vocabulary.js';
import {
  EmeraldGrowthRate,
  EmeraldPartnerData,
  type EmeraldItemData,
  type EmeraldMoveFlag,
  type EmeraldMoveTarget,
} from './types.js';

export type {
  EmeraldChartRow,
  EmeraldGrowthRate,
  EmeraldNatureData,
  EmeraldPartnerData,
  EmeraldPickup,
} from './types.js';

type Numbers = readonly number[];

export type PackedSpecies = readonly [
  name: string,
  index: number,
  types: readonly string[],
  baseStats: Numbers,
  abilities: readonly string[],
  genderRatio: number,
  catchRate: number,
  baseExp: number,
  evYield: Numbers,
  growthRate: EmeraldGrowthRate,
  baseFriendship: number,
  weight: number,
  levelsAndMoves: Numbers,
  tableStats?: Numbers,
];

export type PackedMove = readonly [
  name: string,
  effect: string,
  type: string,
  power: number,
  accuracy: number,
  pp: number,
  effectChance: number,
  target: EmeraldMoveTarget,
  priority: number,
  flags: readonly EmeraldMoveFlag[],
];

export type PackedItem = readonly [id: string, name: string, index: number, powers?: Partial<EmeraldItemData>];

export type PackedTerrain = readonly [id: string, naturePower: number, camouflage: string];

export type PackedTrainerClass = readonly [id: string, name: string, prizeFactor: number];

export type PackedPokemon = readonly [
  species: number,
  level: number,
  iv: number,
  personality: number,
  item: number,
  ...moves: number[],
];

export type PackedTrainer = readonly [
  id: string,
  name: string,
  trainerClass: number,
  aiFlagSet: number,
  place: number,
  doubles: number,
  party: readonly PackedPokemon[],
  ...items: string[],
];

export type PackedPlace = readonly [
  location: string | null,
  terrains: readonly string[],
  weathers: readonly (Weather | null)[],
];

export type PackedPair = readonly [first: string, second: string, place: number];

/** The rows that a game has in place of the shared ones, by their place in the table from 0. */
export type PackedChanges<Row> = Readonly<Partial<Record<number, Row>>>;

/** A game's `trainers.generated.ts`. Here numbers stand for rows from 0. */
export interface TrainerTables {
  readonly CLASSES: readonly PackedTrainerClass[];
  readonly AI_FLAG_SETS: readonly (readonly string[])[];
  readonly PLACES: readonly PackedPlace[];
  readonly TRAINERS: readonly PackedTrainer[];
  readonly PAIRS: readonly PackedPair[];
  readonly PARTNERS: readonly EmeraldPartnerData[];
  /** The battles in which the game goes easy on the player. */
  readonly LESSONS: readonly string[];
}

/** Which of some moves each species can be taught: a digit for each move, 1 if it can. */
export interface PackedLessons {
  readonly moves: readonly string[];
  readonly bySpecies: readonly string[];
}

/** By species number. */
export type PackedEvolutions = Readonly<Partial<Record<number, readonly Evolution[]>>>;

/** By species number: the common item, then the rare one. */
export type PackedWildItems = Readonly<Partial<Record<number, readonly (string | null)[]>>>;
