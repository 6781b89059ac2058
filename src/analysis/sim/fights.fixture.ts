import type { BattleSetup, PokemonSet, SideSetup } from '../../index.js';

export const SQUIRTLE: PokemonSet = { species: 'Squirtle', level: 10, moves: ['Tackle', 'Tail Whip', 'Bubble'] };
export const PIDGEY: PokemonSet = { species: 'Pidgey', nickname: 'Pip', level: 8, moves: ['Gust', 'Sand Attack'] };
export const RATTATA: PokemonSet = { species: 'Rattata', level: 8, moves: ['Tackle', 'Quick Attack'] };

/** A close fight in Red: Brock has Geodude and Onix. */
export function againstBrock(player: SideSetup = {}): BattleSetup {
  return { game: 'red', seed: 1, sides: [{ party: [PIDGEY, SQUIRTLE, RATTATA], ...player }, { trainer: 'brock1' }] };
}
