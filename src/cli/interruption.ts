/** What a shell reports for a command that Ctrl-C ended. */
export const INTERRUPTED = 130;

/** Runs `action` with a signal that the first Ctrl-C aborts. A second one ends the process at once. */
export async function untilInterrupted<T>(action: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  process.once('SIGINT', interrupt);
  try {
    return await action(interruption.signal);
  } finally {
    process.off('SIGINT', interrupt);
  }
}
