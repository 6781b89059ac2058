// Saying where a refusal arose, and trying each game when `--game` is left out.
import { GAMES, loadGame, TallgrassError, usualGame, type GameId, type GameInfo, type Pack } from '../index.js';

/** Refuses an argument. `where` is the flag, file or field to blame. */
export function refuse(problem: string, where?: string): never {
  throw new TallgrassError('bad-argument', problem, { where });
}

/**
 * A refusal with `place` in front of its own place, or with `isWholePlace`, instead of a path. A pack's fault stays as it
 * is, since its stack leads to the line in the pack.
 */
export function blamed(place: string, error: unknown, { isWholePlace = false } = {}): unknown {
  if (!(error instanceof TallgrassError) || error.code === 'bad-pack') return error;
  const own = error.subject ?? (isWholePlace ? undefined : error.where);
  const where = own ? `${place}, ${own}` : place;
  return new TallgrassError(error.code, error.problem, { where, suggestion: error.suggestion });
}

/** Runs `read`, and blames any refusal on `place`. */
export function blame<T>(place: string, read: () => T, options?: { readonly isWholePlace?: boolean }): T {
  try {
    return read();
  } catch (error) {
    throw blamed(place, error, options);
  }
}

/** The games that all of these packs are for. */
export function gamesFor(packs: readonly Pack[]): GameInfo[] {
  return GAMES.filter((game) => packs.every((pack) => pack.isFor(game)));
}

/** One of `games` from each generation that they have: its usual game, or else its first. */
function usualAmong(games: readonly GameInfo[]): GameInfo[] {
  return [...new Set(games.map(({ generation }) => generation))].map((generation) => {
    const siblings = games.filter((game) => game.generation === generation);
    return siblings.find((game) => game === usualGame(generation)) ?? siblings[0];
  });
}

/**
 * What `attempt` gives in the chosen game. With none chosen, only the games that the packs are for are tried. It is
 * then what it gives in each generation's usual game that does not refuse or, if they all do, in the first other game
 * that does not. With `triesAll`, it is what it gives in every game that does not.
 */
export async function inEachGame<T>(
  chosen: GameId | undefined,
  packs: readonly Pack[],
  attempt: (game: GameId) => T,
  { triesAll = false } = {},
): Promise<T[]> {
  if (chosen) return [attempt((await loadGame(chosen)).id)];
  const games = gamesFor(packs);
  const usual = usualAmong(games);
  const results: T[] = [];
  const refusals: TallgrassError[] = [];
  for (const game of new Set([...usual, ...games])) {
    if (results.length > 0 && !triesAll && !usual.includes(game)) break;
    await loadGame(game.id);
    try {
      results.push(attempt(game.id));
    } catch (error) {
      if (!(error instanceof TallgrassError)) throw error;
      refusals.push(error);
    }
  }
  if (results.length > 0) return results;
  if (usual.every((_, i) => refusals[i].message === refusals[0].message)) throw refusals[0];
  const reasons = usual.map(({ name }, i) => `\n  ${name}: ${refusals[i].plainMessage}`);
  throw new TallgrassError(refusals[0].code, `This fits no game.${reasons.join('')}`);
}
