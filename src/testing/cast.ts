// The shorthand in which a scenario names its Pokémon, and its expansion to a setup.
import type { BattleSetup, PokemonSet, SideSetup } from '../core/setup.js';
import type { GameId } from '../core/vocabulary.js';

/** A species name, or a set. If it lists no moves, it learns each move that the scenario has it use. */
export type Actor = string | (Omit<PokemonSet, 'moves'> & { readonly moves?: readonly string[] });

/** One Pokémon, a party, or a whole side. */
export type Cast = Actor | readonly Actor[] | (Omit<SideSetup, 'party'> & { readonly party?: readonly Actor[] });

/** A `BattleSetup` in shorthand. */
export interface ScenarioSetup extends Omit<BattleSetup, 'game' | 'sides' | 'seed'> {
  readonly p1: Cast;
  readonly p2: Cast;
}

/** The moves inferred so far, by side and party slot from 0. */
export type Repertoire = readonly [string[][], string[][]];

function sideOf(cast: Cast): Exclude<Cast, Actor | readonly Actor[]> {
  if (typeof cast === 'string' || 'species' in cast) return { party: [cast] };
  return 'length' in cast ? { party: cast } : cast;
}

/** Whether a party member's moves are left to be inferred. */
export function infersMoves(cast: Cast, slot: number): boolean {
  const actor = sideOf(cast).party?.[slot];
  return typeof actor === 'string' || (actor !== undefined && actor.moves === undefined);
}

/** `filler` stands in for the moves of a Pokémon that has used none yet. */
export function expandSetup(
  game: GameId,
  { p1, p2, ...rest }: ScenarioSetup,
  repertoire: Repertoire,
  filler: string,
): BattleSetup {
  const [first, second] = [p1, p2].map((cast, index): SideSetup => {
    const side = sideOf(cast);
    const party = side.party?.map((actor, slot) => ({
      moves: repertoire[index][slot] ?? [filler],
      ...(typeof actor === 'string' ? { species: actor } : actor),
    }));
    return { ...side, party };
  });
  return { ...rest, game, sides: [first, second] };
}
