// Gaining levels outside battle.
import { argumentCheck as check } from '../../core/check.js';
import type { Dex } from '../../core/dex.js';
import type { PokemonSet } from '../../core/setup.js';
import { evolveOnLevelUp, type EvolutionOptions } from './evolution.js';
import { changeMember, checkParty, levelOf, nameOf, TOP_LEVEL, withNewStats } from './member.js';
import { learnLevelMoves } from './moves.js';

/** How Pokémon grow as they gain levels. */
export interface LevelOptions extends EvolutionOptions {
  /** Default true. Only gaining a level evolves them: stones and trades are for `evolve`. */
  readonly evolve?: boolean;
}

/** It goes a level at a time, so it is offered each level's moves, as the species that it then is. */
export function grown(set: PokemonSet, level: number, dex: Dex, options: LevelOptions): PokemonSet {
  let growing = set;
  for (let next = levelOf(set) + 1; next <= level; next++) {
    const friendship = growing.friendship === undefined ? undefined : dex.friendshipAfter(growing);
    growing = withNewStats(growing, { level: next, exp: undefined, friendship }, dex);
    growing = learnLevelMoves(growing, dex, options.forget);
    if (options.evolve !== false) growing = evolveOnLevelUp(growing, dex, options);
  }
  return growing;
}

/** The party after the member in `slot`, from 1, has grown to a higher level, learning moves and evolving on the way. */
export function gainLevels(
  party: readonly PokemonSet[],
  slot: number,
  level: number,
  dex: Dex,
  options: LevelOptions = {},
): PokemonSet[] {
  return changeMember(party, slot, dex, (set) =>
    grown(set, check.integer(level, 'level', levelOf(set), TOP_LEVEL), dex, options),
  );
}

/** Raises everyone below a level cap to it, as `gainLevels` does. It takes a party or a box of up to 1,000. */
export function raiseToCap(
  party: readonly PokemonSet[],
  cap: number,
  dex: Dex,
  options: LevelOptions = {},
): PokemonSet[] {
  checkParty(party, dex);
  check.integer(cap, 'cap', 1, TOP_LEVEL);
  return party.map((set) => grown(set, cap, dex, options));
}

/** The highest level among the opponents' Pokémon, which is the usual cap of a Nuzlocke. */
export function levelCapFor(opponents: readonly PokemonSet[]): number {
  return Math.max(...opponents.map(levelOf));
}

/** Says who has grown between two states of one party, in a sentence, or gives null if nobody has. */
export function describeGrowth(before: readonly PokemonSet[], after: readonly PokemonSet[], dex: Dex): string | null {
  const phrases = before.flatMap((set, slot) => {
    const { species, moves } = after[slot];
    if (levelOf(after[slot]) === levelOf(set)) return [];
    const evolved =
      dex.species.get(species) === dex.species.get(set.species) ? [] : [`now ${dex.species.get(species).name}`];
    const learnt = moves.filter((move) => !set.moves.includes(move)).map((move) => dex.moves.get(move).name);
    const news = [...evolved, ...(learnt.length > 0 ? [`learnt ${learnt.join(' and ')}`] : [])].join(', ');
    return `${nameOf(set, dex)} ${levelOf(set)} to ${levelOf(after[slot])}${news && ` (${news})`}`;
  });
  return phrases.length === 0 ? null : `Levels raised: ${phrases.join('; ')}. A new move goes only into a free slot.`;
}
