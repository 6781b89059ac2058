// Edits to a Pokémon that keep its other fields consistent.
import { createBattle, type Dex, type PokemonSet } from 'tallgrass';
import { reviseSet, viewSet, type SetContext, type SetEdit } from 'tallgrass/analysis';
import { healParty, wildTeam } from 'tallgrass/formats';
import { attempt } from '../attempt.js';
import { levelOf } from '../words.js';

const FIRST_LEVEL = 10;

/** A Pokémon with the moves that it has learnt by its level. */
export function freshSet(dex: Dex, species = dex.species.all[0].id, level = FIRST_LEVEL): PokemonSet {
  return { species, level, moves: wildTeam(species, level, dex).party[0].moves };
}

/** For working out its stats while its moves are half typed. */
export function withAnyMove(set: PokemonSet): PokemonSet {
  return { ...set, moves: ['struggle'], pp: undefined, ppUps: undefined };
}

/** The set after an edit. One that the engine refuses as it stands is changed only in what the edit names. */
export function revised(set: PokemonSet, edit: SetEdit, context: SetContext): PokemonSet {
  const { value } = attempt(() => reviseSet(withAnyMove(set), edit, context));
  return value ? { ...value, moves: set.moves, pp: set.pp, ppUps: set.ppUps } : ({ ...set, ...edit } as PokemonSet);
}

/** Another species. Moves that nobody has chosen follow its learnset. */
export function asSpecies(set: PokemonSet, species: string, context: SetContext, dex: Dex): PokemonSet {
  if (dex.species.find(set.species)?.id === species) return set;
  const changed = revised({ ...set, ability: undefined, gender: undefined }, { species }, context);
  return hasLevelUpMoves(set, dex) ? withLevelUpMoves(changed, dex) : changed;
}

export function hasLevelUpMoves(set: PokemonSet, dex: Dex): boolean {
  return (
    dex.species.find(set.species) !== undefined &&
    String(withoutGaps(set).moves) === String(withLevelUpMoves(set, dex).moves)
  );
}

export function withLevelUpMoves(set: PokemonSet, dex: Dex): PokemonSet {
  return { ...set, moves: freshSet(dex, set.species, levelOf(set)).moves, pp: undefined, ppUps: undefined };
}

/** Teaches a move in a slot, from 0, or with '' leaves a gap there. The other moves keep their PP. */
export function withMove(set: PokemonSet, slot: number, move: string, dex: Dex): PokemonSet {
  if (dex.moves.find(set.moves[slot] ?? '')?.id === move) return set;
  const put = <T>(list: readonly T[], value: T, gap: T): T[] =>
    Array.from({ length: Math.max(list.length, slot + 1) }, (_, i) => (i === slot ? value : (list[i] ?? gap)));
  return {
    ...set,
    moves: put(set.moves, move, ''),
    pp: set.pp && put(set.pp, dex.moves.find(move)?.pp ?? 0, 0),
    ppUps: set.ppUps && put(set.ppUps, 0, 0),
  };
}

export function withoutGaps(set: PokemonSet): PokemonSet {
  const filled = <T>(list: readonly T[]): T[] => list.filter((_, slot) => set.moves[slot] !== '');
  return { ...set, moves: filled(set.moves), pp: set.pp && filled(set.pp), ppUps: set.ppUps && filled(set.ppUps) };
}

/** Throws if the game could not set the Pokémon up. */
export function checkSet(set: PokemonSet, { game, kind, packs }: SetContext): void {
  // A second member, so that the first may be fainted.
  const healthy = healParty([set]);
  createBattle({
    game,
    kind: kind === 'link' ? kind : 'wild',
    packs,
    sides: [{ party: [set, ...healthy] }, { party: healthy }],
  });
}

/** Has it lost HP or PP, or has it a status? A save gives the HP and PP of the healthy too. */
export function isWorn(set: PokemonSet, context: SetContext): boolean {
  if (set.status) return true;
  if (set.hp === undefined && !set.pp) return false;
  const { value: full } = attempt(() => viewSet(healParty([set])[0], context));
  return !full || (set.hp ?? full.maxHp) < full.maxHp || full.moves.some(({ pp }, slot) => (set.pp?.[slot] ?? pp) < pp);
}
