// A paste names Hidden Power's type, but the game works it out from the IVs.
import { quote } from '../../core/errors.js';
import { suggest, toId } from '../../core/names.js';
import type { StatId, Stats } from '../../core/vocabulary.js';
import { STAT_IDS } from '../../gen3/data/formulas.js';
import { teamCheck as check, type Notes } from './draft.js';

/** In the game's order: the IVs that Showdown lowers to 30 for each type at power 70, so that stats agree with it. */
const LOWERED_IVS: Readonly<Record<string, readonly StatId[]>> = {
  Fighting: ['def', 'spa', 'spd', 'spe'],
  Flying: ['hp', 'atk', 'def', 'spa', 'spd'],
  Poison: ['def', 'spa', 'spd'],
  Ground: ['spa', 'spd'],
  Rock: ['def', 'spd', 'spe'],
  Bug: ['atk', 'def', 'spd'],
  Ghost: ['def', 'spd'],
  Steel: ['spd'],
  Fire: ['atk', 'spa', 'spe'],
  Water: ['atk', 'def', 'spa'],
  Grass: ['atk', 'spa'],
  Electric: ['spa'],
  Psychic: ['atk', 'spe'],
  Ice: ['atk', 'def'],
  Dragon: ['atk'],
  Dark: [],
};
const TYPES = Object.keys(LOWERED_IVS);

/** The name of the type, and the power, that these IVs give. */
export function hiddenPowerOf(ivs: Stats = {}): { type: string; power: number } {
  const gather = (bit: number): number =>
    STAT_IDS.reduce((bits, stat, i) => bits | ((((ivs[stat] ?? 31) >> bit) & 1) << i), 0);
  return { type: TYPES[Math.floor((gather(0) * 15) / 63)], power: Math.floor((gather(1) * 40) / 63) + 30 };
}

/** The type in `Hidden Power [Ice]`, `hiddenpowerice70` or `HP Ice`; null for any other move. */
export function askedType(move: string): string | null {
  return /^(?:hiddenpower|hp)([a-z]+)\d*$/.exec(toId(move))?.[1] ?? null;
}

/** A type of Hidden Power by its proper name, and the IVs under 31 that give it at power 70. */
export function ivsOfType(asked: string, where: string): { type: string; ivs: Stats } {
  const type =
    TYPES.find((name) => toId(name) === toId(asked)) ??
    check.fail(where, `Hidden Power cannot be of the type ${quote(asked)}.`, suggest(asked, TYPES));
  return { type, ivs: Object.fromEntries(LOWERED_IVS[type].map((stat) => [stat, 30])) };
}

/** The IVs for a Pokémon whose Hidden Power should be of the type `asked`. IVs that are given always stand. */
export function ivsForHiddenPower(
  asked: string,
  ivs: Stats | undefined,
  who: string,
  where: string,
  notes: Notes,
): Stats {
  const { type, ivs: lowered } = ivsOfType(asked, where);
  if (!ivs) {
    notes.add(`${who} has no IVs line, so its IVs were chosen to give Hidden Power ${type} at power 70`, where);
    return lowered;
  }
  const actual = hiddenPowerOf(ivs);
  if (actual.type !== type) {
    notes.add(
      `Conflict: ${who}'s IVs give Hidden Power ${actual.type} at power ${actual.power}, not ${type}; the IVs are kept`,
      where,
    );
  }
  return ivs;
}
