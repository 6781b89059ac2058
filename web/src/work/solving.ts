// The tasks of the Plan screen. A solve is done in steps, so that it can be watched and stopped.
import type { BattleSetup, Pack } from 'tallgrass';
import {
  addTallies,
  matchups as allDuels,
  simulate,
  solveInSteps,
  withWorstWeather,
  type Duel,
  type Simulation,
  type Solution,
  type SolveOptions,
  type SolveProgress,
} from 'tallgrass/analysis';
import { withPacks } from '../state/fight-setup.js';
import type { Steps } from './protocol.js';

/** The rough odds take about this long, or so many battles. */
const ROUGH = { milliseconds: 100, battles: 200, batch: 5 };

/** A solution as it can leave a worker: with no player and no packs. */
export type PlainSolution = Omit<Solution, 'player' | 'notices'>;

function bare(setup: BattleSetup): BattleSetup {
  return { ...setup, packs: undefined };
}

export function plain({
  goal,
  setup,
  strategy,
  simulation,
  odds,
  exact,
  plan,
  planOdds,
  risks,
}: Solution): PlainSolution {
  return {
    ...{ goal, strategy, odds, exact, plan, planOdds },
    setup: bare(setup),
    simulation: { ...simulation, setup: bare(setup) },
    risks: risks.map((risk) => ({ ...risk, example: { ...risk.example, setup: bare(risk.example.setup) } })),
  };
}

export function atItsWorst(run: Simulation, packs: readonly Pack[]): Simulation {
  return { ...run, setup: withWorstWeather({ ...run.setup, packs }) };
}

/** Something to show before the solver has learnt anything: the party as it stands, picking its strongest moves. */
function roughOdds(run: Simulation, packs: readonly Pack[]): SolveProgress {
  const [packed, deadline] = [withPacks(run, packs), performance.now() + ROUGH.milliseconds];
  let odds = simulate(packed, ROUGH.batch);
  while (odds.battles < ROUGH.battles && performance.now() < deadline)
    odds = addTallies(odds, simulate(packed, ROUGH.batch, odds.battles));
  return { stage: 'learning', done: 0, setup: run.setup, odds };
}

export function* solve(
  { run, ...options }: { run: Simulation } & SolveOptions,
  packs: readonly Pack[],
): Steps<SolveProgress, PlainSolution> {
  yield roughOdds(run, packs);
  return plain(yield* solveInSteps(atItsWorst(run, packs), options));
}

export function matchups(setup: BattleSetup, packs: readonly Pack[]): Duel[] {
  return allDuels({ ...setup, packs });
}
