import { createBattle, type BattleSetup, type GameId, type PokemonSet, type SideSetup } from '../index.js';

type Fighter = Partial<PokemonSet> & Pick<PokemonSet, 'species'>;

function sideOf(side: Fighter | SideSetup): SideSetup {
  return 'species' in side ? { party: [{ moves: ['Splash'], ...side }], active: [{}] } : side;
}

/** A battle between two Pokémon that are already out, or between whole sides. */
export function duel(game: GameId, p1: Fighter | SideSetup, p2: Fighter | SideSetup, rest: Partial<BattleSetup> = {}) {
  return createBattle({ game, sides: [sideOf(p1), sideOf(p2)], ...rest });
}
