// The picker's task. It is done in steps, so that it can be watched and stopped.
import type { Pack } from 'tallgrass';
import {
  pickTeamInSteps,
  type Collection,
  type PickedTeam,
  type PickOptions,
  type PickProgress,
  type Simulation,
} from 'tallgrass/analysis';
import type { Steps } from './protocol.js';
import { atItsWorst, plain, type PlainSolution } from './solving.js';

export function* pick(
  { team, run, ...options }: { team: Collection; run: Simulation } & PickOptions,
  packs: readonly Pack[],
): Steps<PickProgress, Omit<PickedTeam, 'solution'> & { solution: PlainSolution }> {
  const picked = yield* pickTeamInSteps(team, atItsWorst(run, packs), options);
  return { ...picked, solution: plain(picked.solution) };
}
