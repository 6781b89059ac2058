// Saying where a refusal arose, and trying both games when `--game` is left out.
import { TallgrassError, type GameId } from '../index.js';

/** Refuses an argument. `where` is the flag, file or field to blame. */
export function refuse(problem: string, where?: string): never {
  throw new TallgrassError('bad-argument', problem, { where });
}

/** Runs `read`, and puts `place` in front of any refusal's own place, or with `isWholePlace`, instead of it. */
export function blame<T>(place: string, read: () => T, { isWholePlace = false } = {}): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof TallgrassError)) throw error;
    const where = error.where && !isWholePlace ? `${place}, ${error.where}` : place;
    throw new TallgrassError(error.code, error.problem, { where, suggestion: error.suggestion });
  }
}

/** What `attempt` gives in the chosen game or, with none chosen, in each that does not refuse. At least one must not. */
export function inEachGame<T>(chosen: GameId | undefined, attempt: (game: GameId) => T): T[] {
  if (chosen) return [attempt(chosen)];
  const results: T[] = [];
  const refusals: TallgrassError[] = [];
  for (const game of ['red', 'emerald'] as const) {
    try {
      results.push(attempt(game));
    } catch (error) {
      if (!(error instanceof TallgrassError)) throw error;
      refusals.push(error);
    }
  }
  if (results.length > 0) return results;
  const [red, emerald] = refusals;
  if (red.message === emerald.message) throw red;
  throw new TallgrassError(red.code, `This fits neither game.\n  Red: ${red.message}\n  Emerald: ${emerald.message}`);
}
