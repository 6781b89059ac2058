// The first screen needs neither the planner nor a worker, but whatever the person does next will.
import { Planner } from '../plan/plan-screen.js';
import { game } from '../state/desk.js';
import { warmUp } from '../work/pool.js';
import { loadReaders } from './take-files.js';

/** Fetches code at the first sign that it will be needed, so that the first odds do not wait for it. */
export function anticipate(): void {
  const prepare = (): void => {
    Planner.preload();
    warmUp(game.value);
  };
  for (const type of ['pointermove', 'pointerdown', 'keydown', 'dragenter'])
    addEventListener(type, prepare, { once: true });

  // A failure is reported when the file comes.
  const expectFile = (): void => void loadReaders().catch(() => null);
  addEventListener('dragenter', expectFile, { once: true });
  addEventListener(
    'click',
    ({ target }) => target instanceof HTMLInputElement && target.type === 'file' && expectFile(),
  );
}
