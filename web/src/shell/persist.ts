import { effect } from '@preact/signals';
import { desk, showDesk } from '../state/desk.js';
import { changesBegun } from '../state/history.js';
import { migrate } from '../state/migrate.js';
import { screen } from '../state/route.js';
import { connect, refresh, storageProblem } from '../state/storage.js';
import { showProblem, dismissProblem } from '../ui/messages.js';

/** Takes up the last visit's records, and from now on those that other tabs write. */
export function connectStorage(): void {
  connect(
    () => localStorage,
    () => sessionStorage,
  );
  migrate();
  // A tab keeps to its game, whichever is chosen in another.
  showDesk(desk.value);
  addEventListener('storage', refresh);
  // A tab that the browser had frozen has missed those events.
  addEventListener('pageshow', refresh);
  document.addEventListener('visibilitychange', refresh);

  // A problem is about the last thing done, so it goes when the person moves on.
  for (const step of [changesBegun, screen, desk]) step.subscribe(dismissProblem);
  effect(() => {
    const problem = storageProblem.value;
    if (problem) queueMicrotask(() => showProblem(problem));
  });
}
