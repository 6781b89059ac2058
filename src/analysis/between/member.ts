// Small edits to one party member, which the other files here build on.
import { argumentCheck as check } from '../../core/check.js';
import { checkPokemon } from '../../core/check-setup.js';
import type { Dex } from '../../core/dex.js';
import type { PokemonSet } from '../../core/setup.js';
import { gameInfo } from '../../games/index.js';
import { stated } from '../position/edit.js';

export const TOP_LEVEL = 100;
/** More than a party and every box hold. */
const MOST_POKEMON = 1000;

export function checkParty(party: readonly PokemonSet[], dex: Dex): void {
  check.list(party, 'party', 1, MOST_POKEMON);
  party.forEach((set, index) => checkPokemon(set, `party[${index}]`, gameInfo(dex.game)));
}

/** The party with the member in `slot`, from 1, changed. */
export function changeMember(
  party: readonly PokemonSet[],
  slot: number,
  dex: Dex,
  change: (set: PokemonSet) => PokemonSet,
): PokemonSet[] {
  checkParty(party, dex);
  const index = check.integer(slot, 'slot', 1, party.length) - 1;
  return party.with(index, change(party[index]));
}

/** The set with these fields changed. One that is `undefined` is removed. */
export function edited(set: PokemonSet, fields: Partial<PokemonSet>): PokemonSet {
  return stated({ ...set, ...fields });
}

export function levelOf(set: PokemonSet): number {
  return set.level ?? TOP_LEVEL;
}

export function nameOf(set: PokemonSet, dex: Dex): string {
  return set.nickname ?? dex.species.get(set.species).name;
}

export function maxHpOf(set: PokemonSet, dex: Dex): number {
  return set.stats?.hp ?? dex.statsOf(set).hp;
}

/** Changes what its stats follow from. The game works them out afresh, and the HP that was missing stays missing. */
export function withNewStats(set: PokemonSet, fields: Partial<PokemonSet>, dex: Dex): PokemonSet {
  const changed = edited(set, { ...fields, stats: undefined });
  if (!set.hp) return changed;
  return { ...changed, hp: Math.max(set.hp + maxHpOf(changed, dex) - maxHpOf(set, dex), 1) };
}
