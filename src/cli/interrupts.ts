const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs a talk with a person, which Ctrl-C or a closed terminal tells to finish, so that it can save first. */
export async function untilInterrupted(talk: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  for (const name of INTERRUPTS) process.on(name, interrupt);
  try {
    await talk(interruption.signal);
  } finally {
    for (const name of INTERRUPTS) process.off(name, interrupt);
  }
}
