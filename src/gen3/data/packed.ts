// The compact rows of the generated files. Stats are in the cartridge's order, and numbers stand for rows from 1.
import type { EmeraldGrowthRate, EmeraldItemData, EmeraldMoveFlag, EmeraldMoveTarget } from './types.js';

export type { EmeraldChartRow, EmeraldGrowthRate, EmeraldNatureData } from './types.js';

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
  doubles: number,
  party: readonly PackedPokemon[],
  ...items: string[],
];
