// How well the solver plays. docs/solve.md gives the method.
import { createBattle, type BattleSetup } from 'tallgrass';
import { simulate, solve, type Simulation, type Solution, type Tally } from 'tallgrass/analysis';
import { simulateOnThreads } from 'tallgrass/node';
import { showdownContender, type Bench, type Figures } from './sections.js';
import { fightSetups } from './speed.js';
import { race } from './timing.js';

/** A solve gets the time that Showdown takes for this many turns of the link workload. */
const SHOWDOWN_TURNS = 15_000;
const REPLAYS = 4000;
const LEAD_BATTLES = 500;
/** The replays' seed, which is none that a solve has used. */
const FRESH_SEED = 0x5eed1e55;

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function flawless({ flawless: count, battles }: Tally): number {
  return count / battles;
}

function freshly(simulation: Simulation, battles: number): number {
  return flawless(simulate({ ...simulation, setup: { ...simulation.setup, seed: FRESH_SEED } }, battles));
}

/** The solution's player, driven through the public interface and counted apart from `simulate`. */
function replay(solution: Solution): number {
  const player = solution.player();
  const battle = createBattle(solution.setup);
  let wins = 0;
  for (let index = 0; index < REPLAYS; index++) {
    battle.restart(Math.imul(index + FRESH_SEED, 0x9e3779b1) >>> 0);
    while (battle.result === null && battle.turn < 1000) {
      const first = player.fastChoose(battle, 0);
      battle.fastStep(first, 0, player.fastChoose(battle, 2, first), 0);
    }
    if (battle.result === 'p1' && battle.party('p1').every(({ hp }) => hp !== 0)) wins++;
  }
  return wins / REPLAYS;
}

function greedyWithBestLead(setup: BattleSetup): number {
  const leads = [...(setup.sides[0].party ?? []).keys()];
  return Math.max(...leads.map((slot) => freshly({ setup, plan: `lead ${slot + 1}` }, LEAD_BATTLES)));
}

/** How many standard errors lie between the odds that a solution states and those of its replay. */
function errorsApart({ odds }: Solution, replayed: number): number {
  const pooled = (odds.flawless + replayed * REPLAYS) / (odds.battles + REPLAYS);
  const error = Math.sqrt(pooled * (1 - pooled) * (1 / odds.battles + 1 / REPLAYS));
  return error === 0 ? 0 : Math.abs(flawless(odds) - replayed) / error;
}

/** The default player of `tallgrass sim`, with the solution's lead. */
async function shortSolve({ setup }: Solution): Promise<number> {
  const [tally] = await simulateOnThreads([{ setup }], { battles: REPLAYS / 2, threads: 1, solve: {} });
  return flawless(tally);
}

/** Each figure but the last three is a mean chance to win with nobody fainting. Each fight's line goes to standard error. */
export async function solver(bench: Bench): Promise<Figures> {
  const seconds = SHOWDOWN_TURNS / (await race([showdownContender(bench)]))[0];
  const rows: Record<string, number>[] = [];
  for (const setup of fightSetups(bench)) {
    const solution = solve(setup, { goal: 'flawless', seconds });
    const row = {
      greedy: freshly({ setup }, LEAD_BATTLES),
      bestLead: greedyWithBestLead(setup),
      solver: replay(solution),
      plan: freshly({ setup: solution.setup, plan: solution.plan }, REPLAYS / 2),
      shortSolve: await shortSolve(solution),
    };
    rows.push({ ...row, errors: errorsApart(solution, row.solver) });
    console.error(setup.sides[1].trainer, ...Object.entries(row).map(([name, rate]) => `${name} ${rate.toFixed(3)}`));
  }
  const means = ['greedy', 'bestLead', 'solver', 'plan', 'shortSolve'].map((name) => [
    name,
    mean(rows.map((row) => row[name])),
  ]);
  return {
    ...Object.fromEntries(means),
    secondsAFight: seconds,
    worstBehindBestLead: Math.max(...rows.map((row) => row.bestLead - row.solver)),
    mostStandardErrorsFromReplay: Math.max(...rows.map(({ errors }) => errors)),
  };
}
