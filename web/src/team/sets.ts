// Edits to a Pokémon that keep its other fields consistent.
import { createBattle, type BattleKind, type Dex, type Pack, type PokemonSet, type PokemonView } from 'tallgrass';
import { healParty, wildTeam, type Team } from 'tallgrass/formats';
import { levelOf } from '../words.js';

const FIRST_LEVEL = 10;
const NO_TEAM = { name: null, trainer: null, boxes: [], badges: [], bag: {}, caught: [], notices: [] };

export function teamOf(party: readonly PokemonSet[], { game }: Dex): Team {
  return { game, source: 'paste', party, ...NO_TEAM };
}

/** A Pokémon with the moves that it has learnt by its level. */
export function freshSet(dex: Dex, species = dex.species.all[0].id, level = FIRST_LEVEL): PokemonSet {
  return { species, level, moves: wildTeam(species, level, dex).party[0].moves };
}

/** A change to what the stats come from. Stored stats and HP would contradict it, so they go. */
export function retrained(set: PokemonSet, change: Partial<PokemonSet>): PokemonSet {
  return { ...set, stats: undefined, hp: undefined, ...change };
}

export function atLevel(set: PokemonSet, level: number): PokemonSet {
  return retrained(set, { level, exp: undefined });
}

/** Another species or level. Moves that nobody has chosen follow the learnset. */
export function regrown(set: PokemonSet, species: string, level: number, dex: Dex): PokemonSet {
  const isNatural =
    dex.species.find(set.species) && String(set.moves) === String(freshSet(dex, set.species, levelOf(set)).moves);
  return {
    ...atLevel(set, level),
    ...(species !== set.species && { species, ability: undefined, gender: undefined }),
    ...(isNatural && { moves: freshSet(dex, species, level).moves, pp: undefined, ppUps: undefined }),
  };
}

/** Teaches a move in a slot, from 0, or with no move closes the slot up. The other moves keep their PP. */
export function withMove(set: PokemonSet, slot: number, move: string | null, dex: Dex): PokemonSet {
  const put = <T>(list: readonly T[], value: T): T[] => list.toSpliced(slot, 1, ...(move === null ? [] : [value]));
  return {
    ...set,
    moves: put(set.moves, move ?? ''),
    pp: set.pp && put(set.pp, dex.moves.find(move ?? '')?.pp ?? 0),
    ppUps: set.ppUps && put(set.ppUps, 0),
  };
}

/** The Pokémon as the game sets it up in this kind of battle. Throws if it is impossible. */
export function viewOf(
  set: PokemonSet,
  kind: Exclude<BattleKind, 'trainer'>,
  dex: Dex,
  packs: readonly Pack[],
): PokemonView {
  // A second member, so that the first may be fainted.
  const healthy = healParty([set]);
  const sides = [{ party: [set, ...healthy] }, { party: healthy }] as const;
  return createBattle({ game: dex.game, kind, packs, sides }).view().sides[0].party[0];
}
