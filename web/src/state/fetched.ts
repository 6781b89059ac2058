import { signal } from '@preact/signals';
import type { Attempt } from '../attempt.js';

/** How the fetching of each game's code, and of the code that reads packs, has turned out. */
export const fetched = signal<Readonly<Record<string, Attempt<unknown>>>>({});

/** For a `computed` that needs such code: if it ran before the code had come, it runs again once it has. */
export function onceFetched<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    void fetched.value;
    throw error;
  }
}
