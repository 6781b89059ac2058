// Finds a game by its id. Nothing here loads a game's rules or tables until it is asked to.
import type { Battle } from '../core/battle.js';
import { fileCheck, setupCheck } from '../core/check.js';
import type { Dex } from '../core/dex.js';
import type { Engine } from '../core/engine.js';
import { TallgrassError } from '../core/errors.js';
import { FEATURES, type Generation } from '../core/features.js';
import type { Game, GameInfo } from '../core/game.js';
import { openBattle, startBattle } from '../core/live-battle.js';
import { toId } from '../core/names.js';
import type { Pack } from '../core/pack.js';
import type { SaveLayout } from '../core/save-layout.js';
import type { BattleSetup } from '../core/setup.js';
import { checkStored } from '../core/stored.js';
import type { GameId } from '../core/vocabulary.js';
import { LIST, type Listing } from './list.js';

/** A game in `GAMES`. */
export interface ListedGame extends GameInfo {
  /** The names of other cartridges that battle exactly as it does: Red has Blue. */
  readonly aliases: readonly string[];
  /** Where its story is set. The games of one region have the same leaders, bosses and League. */
  readonly region: string;
  /** The saves that select it. */
  readonly saves: readonly SaveLayout[];
}

const games: ListedGame[] = [];
const names: Record<GameId, string> = {};
const loaders = new Map<GameId, Listing['load']>();
const loaded = new Map<GameId, Game>();

/** Every game, loaded or not. */
export const GAMES: readonly ListedGame[] = games;

/** Each game's name, by its id. */
export const GAME_NAMES: Readonly<Record<GameId, string>> = names;

/** Puts a game on the list, and returns a function that takes it off again. */
export function listGame({ id, name, generation, aliases = [], region = name, saves = [], load }: Listing): () => void {
  const listed = { id, name, generation, features: FEATURES[generation], aliases, region, saves };
  games.push(listed);
  names[id] = name;
  loaders.set(id, load);
  return () => {
    games.splice(games.indexOf(listed), 1);
    Reflect.deleteProperty(names, id);
    loaders.delete(id);
    loaded.delete(id);
  };
}

LIST.forEach(listGame);

export function addGame(game: Game): void {
  loaded.set(game.id, game);
}

export function gameIds(): GameId[] {
  return [...loaders.keys()];
}

/** A game's name, generation and features. The game need not be loaded. */
export function gameInfo(game: GameId): ListedGame {
  const ids = gameIds();
  return games[ids.indexOf(setupCheck.word(game, 'game', ids))];
}

/** The game that a person means by a name, in any letter case and punctuation: `Fire Red`, `blue`. */
export function findGame(name: string): ListedGame | undefined {
  return games.find(({ id, aliases }) => [id, ...aliases].some((known) => toId(known) === toId(name)));
}

/** The game that is meant where only a generation is given: Red or Emerald. */
export function usualGame(generation: Generation): ListedGame {
  return games.filter((game) => game.generation === generation)[0];
}

/** A fault of the program, and so no `TallgrassError`, which callers would take for a refusal of the input. */
class GameNotLoaded extends Error {
  constructor(readonly game: GameId) {
    super(`${names[game]} is not loaded. Call await loadGame('${game}') first.`);
  }
}

/** A game, with its story. It must be loaded. */
export function getGame(game: GameId): Game {
  const found = loaded.get(game) ?? loaded.get(gameInfo(game).id);
  if (found) return found;
  throw new GameNotLoaded(gameInfo(game).id);
}

/**
 * Loads a game's rules and tables, after which every function takes its id. Every game is loaded from the start unless
 * the package is imported under the condition `tallgrass-lazy`.
 */
export async function loadGame(game: GameId): Promise<Game> {
  const { id } = gameInfo(game);
  const load = loaders.get(id);
  if (load && !loaded.has(id)) {
    const module = await load().catch((cause: unknown) => {
      throw new TallgrassError('missing-game', `The code for ${names[id]} could not be loaded. ${String(cause)}`);
    });
    addGame(module.game);
  }
  return getGame(id);
}

/**
 * Runs `action`, loading whichever games it turns out to need, as when a file names its own. It starts again after
 * each load, so it must change nothing before it has reached them.
 */
export async function withGames<T>(action: () => T | Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await action();
    } catch (error) {
      if (!(error instanceof GameNotLoaded)) throw error;
      await loadGame(error.game);
    }
  }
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
  return openBattle(engineFor(fileCheck.word(checkStored(stored).game, 'game', gameIds())), stored, packs);
}

/** A game's species, moves, type chart and trainers, after any packs. */
export function getDex(game: GameId, packs: readonly Pack[] = []): Dex {
  return engineFor(game).rules(packs).dex;
}
