import { TallgrassError, withGames } from 'tallgrass';

export type Attempt<T> =
  { readonly value: T; readonly problem?: undefined } | { readonly value?: undefined; readonly problem: string };

/** The words for a refusal of bad input. Anything else is a fault of ours, and is thrown on. */
function problemOf(error: unknown): string {
  if (error instanceof TallgrassError) return error.plainMessage.replace(/^(plan, )?line /, 'Line ');
  throw error;
}

/** What `work` gives, or why the engine refused. */
export function attempt<T>(work: () => T): Attempt<T> {
  try {
    return { value: work() };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}

/** The same for work that may wait, or need a game that has yet to be fetched: then it starts again once that has come. */
export function attemptAsync<T>(work: () => T | Promise<T>): Promise<Attempt<T>> {
  return withGames(work).then(
    (value) => ({ value }),
    (error: unknown) => ({ problem: problemOf(error) }),
  );
}

export const NOT_FETCHED = 'This part of the page could not be fetched. Check that its server is running, then reload.';

/** For a dynamic import: a part that cannot be fetched is refused in words, as bad input is. */
export function orRefuse<T>(fetching: Promise<T>): Promise<T> {
  return fetching.catch(() => {
    throw new TallgrassError('bad-file', NOT_FETCHED);
  });
}
