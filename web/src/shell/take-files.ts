// The code that reads files is fetched when the first is on its way.
import { attemptAsync, orRefuse } from '../attempt.js';
import { showProblem } from '../ui/messages.js';
import type * as Opening from './open-file.js';

export function loadReaders(): Promise<typeof Opening> {
  return orRefuse(import('./open-file.js'));
}

export function takeFiles(files: readonly File[]): void {
  void attemptAsync(async () => (await loadReaders()).openFiles(files)).then(
    ({ problem }) => problem && showProblem(problem),
  );
}
