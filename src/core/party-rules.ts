import type { PokemonSet } from './setup.js';
import type { Stats, Status } from './vocabulary.js';

/** The ways to evolve. Those that start with `level` need the level in `parameter`, and some a condition too. */
// prettier-ignore
export const EVOLUTION_METHODS = [
  'level', 'item', 'trade', 'tradeitem', 'friendship', 'friendshipday', 'friendshipnight', 'beauty',
  'levelatkabovedef', 'levelatkequalsdef', 'levelatkbelowdef', 'levelsilcoon', 'levelcascoon', 'levelninjask',
  'levelshedinja',
] as const;

/** What makes a Pokémon evolve. */
export type EvolutionMethod = (typeof EVOLUTION_METHODS)[number];

/** One way in which a species evolves. */
export interface Evolution {
  readonly method: EvolutionMethod;
  /** The level, the item's id or the beauty that the method needs. */
  readonly parameter?: number | string;
  /** What it becomes. */
  readonly species: string;
}

/** What an item does to a party member outside battle. */
export interface Medicine {
  readonly hp?: number | 'half' | 'full';
  /** It works on the fainted, and only on them. */
  readonly revives?: boolean;
  readonly cures?: readonly Status[];
  readonly pp?: number;
  readonly ppFor?: 'one' | 'all';
  /** The change in friendship below 100, below 200 and from 200. */
  readonly friendship?: readonly number[];
  /** It stays in the bag. */
  readonly reusable?: boolean;
}

/** A game's rules for a Pokémon outside battle. */
export interface PartyRules {
  /** The stats that the formula gives it, whatever `set.stats` says. Training that the set leaves out counts as none. */
  statsOf(set: PokemonSet): Required<Pick<Stats, 'hp' | 'atk' | 'def' | 'spe'>> & Stats;
  /** The total experience at which a species reaches a level. */
  experienceAt(species: string, level: number): number;
  maxPp(move: string, ppUps?: number): number;
  /** Null for an item that is not medicine. */
  medicine(item: string): Medicine | null;
  /** Its friendship after a change such as a medicine's, by default that of gaining a level. None in a game without it. */
  friendshipAfter(set: PokemonSet, changes?: readonly number[]): number | undefined;
  /** Why the game stops this evolution though its method is met, or null if it does not. */
  blocksEvolution(set: PokemonSet, evolution: Evolution, hasNationalDex: boolean): string | null;
  /** A wild Pokémon, made from the game's own draws with the generator in the state `seed`. */
  wildPokemon(species: string, level: number, seed: number): PokemonSet;
}
