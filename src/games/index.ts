// The one place that knows both games.
import { fileCheck, setupCheck } from '../core/check.js';
import type { Battle } from '../core/battle.js';
import type { Dex } from '../core/dex.js';
import type { Engine } from '../core/engine.js';
import { FEATURES } from '../core/features.js';
import type { Game, GameInfo } from '../core/game.js';
import { openBattle, startBattle } from '../core/live-battle.js';
import type { Pack } from '../core/pack.js';
import type { BattleSetup } from '../core/setup.js';
import { checkStored } from '../core/stored.js';
import type { GameId } from '../core/vocabulary.js';
import { emerald } from '../gen3/build/engine.js';
import { red } from '../gen1/build/engine.js';

const LOADED: readonly Game[] = [
  { id: 'red', name: 'Red', generation: 1, features: FEATURES[1], engine: red },
  { id: 'emerald', name: 'Emerald', generation: 3, features: FEATURES[3], engine: emerald },
];

/** Every game. */
export const GAMES: readonly GameInfo[] = LOADED;

const IDS = GAMES.map(({ id }) => id);

/** A game's name, generation and features. The game need not be loaded. */
export function gameInfo(game: GameId): GameInfo {
  return getGame(game);
}

/** A game that is loaded. */
export function getGame(game: GameId): Game {
  return LOADED[IDS.indexOf(setupCheck.word(game, 'game', IDS))];
}

/** Loads a game's rules and tables, after which every function takes its id. */
export function loadGame(game: GameId): Promise<Game> {
  return Promise.resolve(game).then(getGame);
}

export function engineFor(game: GameId): Engine {
  return getGame(game).engine;
}

/** Checks a setup and plays its opening, up to the first choice. */
export function createBattle(setup: BattleSetup): Battle {
  setupCheck.record(setup, 'setup');
  return startBattle(engineFor(setup.game), setup);
}

/** Loads what `Battle.toJSON` gave. `packs` must include each pack that the battle names. */
export function loadBattle(stored: unknown, packs: readonly Pack[] = []): Battle {
  return openBattle(engineFor(fileCheck.word(checkStored(stored).game, 'game', IDS)), stored, packs);
}

/** A game's species, moves, type chart and trainers, after any packs. */
export function getDex(game: GameId, packs: readonly Pack[] = []): Dex {
  return engineFor(game).rules(packs).dex;
}
