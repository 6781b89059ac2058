// What follows from a Pokémon's fixed figures, in or out of battle.
import type { NatureInfo } from '../../core/dex.js';
import type { EmeraldSpeciesData, EmeraldStats } from './types.js';

/** The stats in the cartridge's order, which numbers them. */
export const STAT_IDS = ['hp', 'atk', 'def', 'spe', 'spa', 'spd'] as const;

export const TOP_LEVEL = 100;

export const GENDERS = ['N', 'M', 'F'] as const;

export const enum GenderRatio {
  AllMale = 0,
  AllFemale = 254,
  Genderless = 255,
}

/** Six numbers in the cartridge's order, keyed in the order that people list them. */
export function statsFrom({ 0: hp, 1: atk, 2: def, 3: spe, 4: spa, 5: spd }: readonly number[]): EmeraldStats {
  return { hp, atk, def, spa, spd, spe };
}

/** `GetGenderFromSpeciesAndPersonality`, given the personality's low byte. */
export function genderOf(ratio: number, byte: number): (typeof GENDERS)[number] {
  if (ratio === GenderRatio.Genderless) return 'N';
  return ratio === GenderRatio.AllFemale || ratio > byte ? 'F' : 'M';
}

/** `CalculateMonStats`, for the stat with this number. */
export function statValue(
  species: EmeraldSpeciesData,
  stat: number,
  level: number,
  iv: number,
  ev: number,
  nature: NatureInfo,
): number {
  const id = STAT_IDS[stat];
  const grown = Math.floor(((2 * species.baseStats[id] + iv + (ev >> 2)) * level) / 100);
  if (id === 'hp') return species.id === 'shedinja' ? 1 : grown + level + 10;
  const percent = nature.plus === id ? 110 : nature.minus === id ? 90 : 100;
  return Math.floor(((grown + 5) * percent) / 100);
}

export function maxPp(basePp: number, ppUps: number): number {
  return basePp + Math.floor((basePp * ppUps) / 5);
}

/** The IV of one stat, from a word that holds five bits for each. */
export function ivOf(ivs: number, stat: number): number {
  return (ivs >> (5 * stat)) & 31;
}
