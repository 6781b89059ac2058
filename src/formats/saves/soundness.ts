// Whether a saved Pokémon's figures are ones that the game could have given it. Glitches, editors and randomizers leave others.
import type { Dex } from '../../core/dex.js';
import type { PokemonSet } from '../../core/setup.js';

const HIGHEST_STAT = 999;

/** The set with any figure that a battle cannot hold put right. `note` gets the end of a sentence about each. */
export function mend(set: PokemonSet, dex: Dex, note: (text: string) => void): PokemonSet {
  let mended = set;
  if (Object.values(set.stats ?? {}).some((stat) => stat < 1 || stat > HIGHEST_STAT)) {
    note('has stats that no Pokémon can have, so they are worked out afresh');
    mended = { ...mended, stats: dex.statsOf(set) };
  }
  const maxHp = (mended.stats ?? dex.statsOf(set)).hp ?? 0;
  if (set.hp !== undefined && set.hp > maxHp) {
    note(`has ${set.hp} HP out of ${maxHp}, and is taken to have ${maxHp}`);
    mended = { ...mended, hp: maxHp };
  }
  // The first generation's engine holds PP above the maximum, which its own glitches give.
  if (dex.generation === 1) return mended;
  const pp = set.pp?.map((left, i) => Math.min(left, dex.maxPp(set.moves[i], set.ppUps?.[i])));
  if (!pp?.some((left, i) => left !== set.pp?.[i])) return mended;
  note('has more PP than its moves allow, and is taken to have the most that they do');
  return { ...mended, pp };
}

/** Stats are worked out at a new level, so each lies between what no training and all of its training would give. */
export function fitsFormula(set: PokemonSet, dex: Dex): boolean {
  const { stats } = set;
  if (!stats) return true;
  const least = dex.statsOf({ ...set, statExp: undefined, evs: undefined });
  const most = dex.statsOf(set);
  // Some editors work stats out a little wrongly. This much is two base points, where a randomizer moves tens.
  const slack = Math.floor((set.level ?? 100) / 25);
  return dex.stats.every(
    (id) => (least[id] ?? 0) - slack <= (stats[id] ?? 0) && (stats[id] ?? 0) <= (most[id] ?? 0) + slack,
  );
}
