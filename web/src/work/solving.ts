// The solver's and the picker's tasks. They are done in steps, so that they can be watched and stopped.
import type { BattleSetup, Pack } from 'tallgrass';
import {
  pickTeamInSteps,
  solveInSteps,
  withWorstWeather,
  type Collection,
  type PickedTeam,
  type PickOptions,
  type PickProgress,
  type Simulation,
  type Solution,
  type SolveOptions,
  type SolveProgress,
} from 'tallgrass/analysis';
import type { Steps } from './protocol.js';

/** A solution as it can leave a worker: with no player and no packs. */
export type PlainSolution = Omit<Solution, 'player'>;

function bare(setup: BattleSetup): BattleSetup {
  return { ...setup, packs: undefined };
}

function plain({ goal, setup, strategy, simulation, odds, exact, plan, planOdds, risks }: Solution): PlainSolution {
  return {
    ...{ goal, strategy, odds, exact, plan, planOdds },
    setup: bare(setup),
    simulation: { ...simulation, setup: bare(setup) },
    risks: risks.map((risk) => ({ ...risk, example: { ...risk.example, setup: bare(risk.example.setup) } })),
  };
}

function atItsWorst(run: Simulation, packs: readonly Pack[]): Simulation {
  return { ...run, setup: withWorstWeather({ ...run.setup, packs }) };
}

export const SOLVING = {
  *solve(
    { run, ...options }: { run: Simulation } & SolveOptions,
    packs: readonly Pack[],
  ): Steps<SolveProgress, PlainSolution> {
    return plain(yield* solveInSteps(atItsWorst(run, packs), options));
  },

  *pick(
    { team, run, ...options }: { team: Collection; run: Simulation } & PickOptions,
    packs: readonly Pack[],
  ): Steps<PickProgress, Omit<PickedTeam, 'solution'> & { solution: PlainSolution }> {
    const picked = yield* pickTeamInSteps(team, atItsWorst(run, packs), options);
    return { ...picked, solution: plain(picked.solution) };
  },
};
