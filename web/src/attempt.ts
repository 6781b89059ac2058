import { TallgrassError, withGames } from 'tallgrass';

export type Attempt<T> =
  { readonly value: T; readonly problem?: undefined } | { readonly value?: undefined; readonly problem: string };

/** The engine blames a path in the setup; people know their Pokémon by its place in the party. */
function inPlainWords(message: string): string {
  return message
    .replace(/^sides\[(\d)\]\.party\[(\d)\]\.?/, (_, side, slot) => {
      return `${side === '0' ? 'Your' : "The opponent's"} Pokémon ${Number(slot) + 1}, `;
    })
    .replace(/, :/, ':')
    .replace(/^(plan, )?line /, 'Line ')
    .replace(/^sides\[\d\]\./, '');
}

/** The words for a refusal of bad input. Anything else is a fault of ours, and is thrown on. */
function problemOf(error: unknown): string {
  if (error instanceof TallgrassError) return inPlainWords(error.message);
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
