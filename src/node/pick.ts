import { Picker, type PickedTeam, type PickProgress } from '../analysis/pick/picker.js';
import type { Collection } from '../analysis/pick/pool.js';
import { readPickRequest, type PickFight, type PickOptions } from '../analysis/pick/request.js';
import { runOnThreads, type SolveThreadOptions } from './solve.js';

/** How to run `pickTeamOnThreads`. */
export interface PickThreadOptions extends PickOptions, Pick<SolveThreadOptions, 'threads' | 'packs' | 'signal'> {
  /** Called about once a second. */
  readonly onProgress?: ((progress: PickProgress) => void) | undefined;
}

/** `pickTeam` on worker threads. For a seed and an effort it gives the same answer, on any number of them. */
export async function pickTeamOnThreads(
  team: Collection,
  fight: PickFight,
  options: PickThreadOptions = {},
): Promise<PickedTeam> {
  const { threads, packs, signal, onProgress, ...asked } = options;
  const request = readPickRequest(team, fight, asked);
  return runOnThreads(request.given, { threads, packs, signal }, (count) => {
    const picker = new Picker(request, count, onProgress);
    return { work: picker.picked(), stop: () => picker.stop() };
  });
}
