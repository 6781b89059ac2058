import type { Battle } from '../core/battle.js';
import type { Dex } from '../core/dex.js';
import type { Game } from '../core/game.js';
import { openBattle, startBattle } from '../core/live-battle.js';
import type { Pack } from '../core/pack.js';
import type { BattleSetup, PokemonSet } from '../core/setup.js';

/** The functions of one game's entry point, such as `tallgrass/red`. */
export interface EntryPoint {
  /** Checks a setup for this game and plays its opening, up to the first choice. */
  createBattle(setup: BattleSetup): Battle;
  /** Loads what `Battle.toJSON` gave. `packs` must include each pack that the battle names. */
  loadBattle(stored: unknown, packs?: readonly Pack[]): Battle;
  /** The game's species, moves, type chart and trainers, after any packs. */
  getDex(packs?: readonly Pack[]): Dex;
  /** A party after walking some steps. Poison takes 1 HP every few, and can make a Pokémon faint. */
  walk(party: readonly PokemonSet[], steps: number, packs?: readonly Pack[]): PokemonSet[];
}

export function entryPoint(game: Game): EntryPoint {
  const { engine } = game;
  return {
    createBattle: (setup) => startBattle(engine, setup),
    loadBattle: (stored, packs = []) => openBattle(engine, stored, packs),
    getDex: (packs = []) => engine.rules(packs).dex,
    walk: (party, steps, packs = []) => engine.walk(engine.machine(engine.rules(packs)), party, steps),
  };
}
