import { useMemo } from 'preact/hooks';
import { runOf, type ReadyFight } from '../state/fight-setup.js';
import { stakesOf, USUAL_EFFORT } from '../state/stakes.js';
import { packs, packSpecs } from '../state/workspace.js';
import { useLongTask, type LongTask } from '../work/use-long-task.js';

export type Solving = LongTask<'solve'>;

/** The solver's answer as it fills in, for a fight that the engine has accepted. It asks as `tallgrass solve` does. */
export function useSolution(fight: ReadyFight): Solving {
  const input = useMemo(() => {
    const run = runOf(fight, packs.value);
    const { seed, effort = USUAL_EFFORT } = fight;
    return { run, ...stakesOf(fight, run.setup.sides[0].party?.length ?? 0), seed, effort };
  }, [fight, packs.value]);
  return useLongTask('solve', input, packSpecs.value);
}

/** Where nothing ever wins, the solver's lead is no better than another. */
export function isHopeless(solution: Solving['value']): boolean {
  return solution !== undefined && solution.odds.wins.p1 + solution.odds.caught === 0;
}
