// The one place that knows both games.
import { fileCheck, setupCheck } from '../core/check.js';
import type { Battle } from '../core/battle.js';
import type { Dex } from '../core/dex.js';
import type { Engine } from '../core/engine.js';
import { openBattle, startBattle } from '../core/live-battle.js';
import type { Pack } from '../core/pack.js';
import type { BattleSetup } from '../core/setup.js';
import { checkStored } from '../core/stored.js';
import { GAMES, type GameId } from '../core/vocabulary.js';
import { emerald } from '../gen3/engine.js';
import { red } from '../gen1/engine.js';

const ENGINES: Record<GameId, Engine> = { red, emerald };

export function engineFor(game: GameId): Engine {
  return ENGINES[setupCheck.word(game, 'game', GAMES)];
}

/** Checks a setup and plays its opening, up to the first choice. */
export function createBattle(setup: BattleSetup): Battle {
  setupCheck.record(setup, 'setup');
  return startBattle(engineFor(setup.game), setup);
}

/** Loads what `Battle.toJSON` gave. `packs` must include each pack that the battle names. */
export function loadBattle(stored: unknown, packs: readonly Pack[] = []): Battle {
  return openBattle(ENGINES[fileCheck.word(checkStored(stored).game, 'game', GAMES)], stored, packs);
}

/** A game's species, moves, type chart and trainers, after any packs. */
export function getDex(game: GameId, packs: readonly Pack[] = []): Dex {
  return engineFor(game).rules(packs).dex;
}
