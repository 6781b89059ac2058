// `tallgrass/emerald`: Emerald alone, without Red's code or data.
import type { Battle } from '../../core/battle.js';
import type { Dex } from '../../core/dex.js';
import { openBattle, startBattle } from '../../core/live-battle.js';
import type { Pack } from '../../core/pack.js';
import type { BattleSetup, PokemonSet } from '../../core/setup.js';
import { emerald } from '../../gen3/build/engine.js';
import { walkParty } from '../../gen3/solo/walking.js';

export * from '../../core/public.js';

/** Checks an Emerald setup and plays its opening, up to the first choice. */
export function createBattle(setup: BattleSetup): Battle {
  return startBattle(emerald, setup);
}

/** Loads what `Battle.toJSON` gave. `packs` must include each pack that the battle names. */
export function loadBattle(stored: unknown, packs: readonly Pack[] = []): Battle {
  return openBattle(emerald, stored, packs);
}

/** Emerald's species, moves, type chart and trainers, after any packs. */
export function getDex(packs: readonly Pack[] = []): Dex {
  return emerald.rules(packs).dex;
}

/** A party after walking some steps. Poison takes 1 HP on every fourth, and can make a Pokémon faint. */
export function walk(party: readonly PokemonSet[], steps: number, packs: readonly Pack[] = []): PokemonSet[] {
  return walkParty(emerald.machine(emerald.rules(packs)), party, steps);
}
