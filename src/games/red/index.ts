// `tallgrass/red`: Red and Blue alone, without Emerald's code or data.
import type { Battle } from '../../core/battle.js';
import type { Dex } from '../../core/dex.js';
import { openBattle, startBattle } from '../../core/live-battle.js';
import type { Pack } from '../../core/pack.js';
import type { BattleSetup, PokemonSet } from '../../core/setup.js';
import { red } from '../../gen1/build/engine.js';
import { walkParty } from '../../gen1/setup/walking.js';

export * from '../../core/public.js';

/** Checks a Red setup and plays its opening, up to the first choice. */
export function createBattle(setup: BattleSetup): Battle {
  return startBattle(red, setup);
}

/** Loads what `Battle.toJSON` gave. `packs` must include each pack that the battle names. */
export function loadBattle(stored: unknown, packs: readonly Pack[] = []): Battle {
  return openBattle(red, stored, packs);
}

/** Red's species, moves, type chart and trainers, after any packs. */
export function getDex(packs: readonly Pack[] = []): Dex {
  return red.rules(packs).dex;
}

/** A party after walking some steps. Poison takes 1 HP on every fourth, and can make a Pokémon faint. */
export function walk(party: readonly PokemonSet[], steps: number, packs: readonly Pack[] = []): PokemonSet[] {
  return walkParty(red.machine(red.rules(packs)), party, steps);
}
