// The stages of a solve that explain its strategy: the written plan, and the risks.
import { seedFor } from '../../core/generator.js';
import { machineOf } from '../../core/live-battle.js';
import { createBattle } from '../../games/index.js';
import { formatPlan } from '../plan/format-plan.js';
import type { PlanRule } from '../plan/plan.js';
import { Run } from '../sim/simulate.js';
import { firstBattle, setupsOf } from '../sim/simulation.js';
import { standingIn } from '../strategy/stakes.js';
import { briefFor, FEWEST_TURNS } from './brief.js';
import type { Budget } from './budget.js';
import { PlanWriter, type Writing } from './explain/writer.js';
import { doJobs, type Work } from './jobs.js';
import type { SolvedRun } from './learn-run.js';
import { RiskFinder, type Risk } from './risks.js';

/** Work pauses after about this many turns. */
const STEP_TURNS = 15_000;
const STINT_MILLISECONDS = 900;
/** Shares are known well enough after this many losses, or this many battles. */
const ENOUGH_LOSSES = 400;
const ENOUGH_BATTLES = 10_000;
const FEWEST_BATTLES = 30;
/** To lose a Pokémon that takes no more than this from a win's worth is no risk. */
const NEGLIGIBLE = 0.021;
/** A loss is played three times over to find its cause, the last time slowly. */
const LOSS_TURNS = 200;

/** Does more work until the share of the budget is spent. `step` returns the turns so far, or null when it is done. */
function* spend(budget: Budget, share: number, step: () => number | null): Work<void> {
  const { turns, deadline } = budget.take(share);
  let pause = STEP_TURNS;
  for (let spent = step(); spent !== null && spent < turns && Date.now() < deadline; spent = step()) {
    if (spent < pause) continue;
    if (budget.isStopped) return;
    pause = spent + STEP_TURNS;
    yield [];
  }
}

function* writeHere(run: SolvedRun, fight: number, seed: number, budget: Budget, share: number): Work<Writing | null> {
  const brief = briefFor(run, fight, seed);
  if (!brief) return null;
  const writer = new PlanWriter(brief);
  const steps = writer.write(null);
  yield* spend(budget, share, () => (steps.next().done ? null : writer.turns));
  while (writer.turns < FEWEST_TURNS && !steps.next().done);
  return writer.best;
}

/** Writers with different luck end far apart. So each thread has one, and after a stint the worse half take up the best. */
function* writeOnThreads(
  run: SolvedRun,
  fight: number,
  seed: number,
  budget: Budget,
  share: number,
  threads: number,
): Work<Writing | null> {
  const { deadline: end } = budget.take(share);
  const job = { run: { ...run, setup: { ...run.setup, packs: undefined } }, fight };
  let field: Writing[] = [];
  for (let stints = Math.max(Math.round((end - Date.now()) / STINT_MILLISECONDS), 1); stints > 0; stints--) {
    const deadline = Date.now() + (budget.isStopped ? 0 : (end - Date.now()) / stints);
    const jobs = Array.from({ length: threads }, (_, lane) => {
      const from = field.at(lane < threads / 2 ? lane : 0) ?? null;
      return { ...job, seed: seedFor(seedFor(seed, stints), lane), from, deadline };
    });
    field = (yield* doJobs('write', jobs)).filter((writing) => writing !== null).sort((a, b) => b.score - a.score);
    if (budget.isStopped || Date.now() >= end || (field.at(0)?.isFinished ?? true)) break;
  }
  return field.at(0) ?? null;
}

/** The strategy as a plan's text, with a section for each fight of a gauntlet. `run` has its packs. */
export function* writePlan(run: SolvedRun, seed: number, budget: Budget, share: number, threads: number): Work<string> {
  const { fights } = new Run(run);
  const sections: { fight: number; rules: PlanRule[] }[] = [];
  for (const [index, { battle, order }] of fights.entries()) {
    const task = [run, index, seedFor(~seed >>> 0, index), budget, share / fights.length] as const;
    // A set effort must give the same plan on any number of threads.
    const writing = yield* budget.isTimed && threads > 1 ? writeOnThreads(...task, threads) : writeHere(...task);
    const { doubles, sides } = battle.view();
    const hasBegun = index === 0 && (run.position ?? run.setup.sides[0].active) !== undefined;
    const out = sides[0].active.slice(0, doubles ? 2 : 1).flatMap(({ slot }) => order.at(slot - 1) ?? []);
    const lead: PlanRule[] = hasBegun || order.length < 2 ? [] : [{ kind: 'lead', slots: out }];
    const rules = writing?.rules ?? [];
    sections.push({ fight: index, rules: [...lead, ...(rules.length > 0 ? rules : [JUST_ATTACK])] });
  }
  const plan = sections.length === 1 ? { rules: sections[0].rules, sections: [] } : { rules: [], sections };
  return formatPlan(plan, [firstBattle(run), ...setupsOf(run).slice(1).map(createBattle)]);
}

const JUST_ATTACK: PlanRule = {
  kind: 'turn',
  who: null,
  foe: 'any',
  when: [],
  steps: [{ kind: 'move', move: null, times: 1 }],
};

/** The commonest ways in which the strategy loses a Pokémon that matters, or the fight. `run` has its packs. */
export function* findRisks(run: SolvedRun, budget: Budget, share: number): Work<Risk[]> {
  const { stakes, party } = run.p1;
  const standing = standingIn(
    machineOf(firstBattle(run)),
    party.map(({ member }) => member),
  );
  const matters = (member: number): boolean =>
    stakes.worth[standing] - stakes.worth[standing & ~(1 << member)] > NEGLIGIBLE;
  const finder = new RiskFinder(
    run,
    party.reduce((mask, { member }, slot) => (matters(member) ? mask | (1 << slot) : mask), 0),
    stakes.goal === 'catch',
  );
  finder.play(FEWEST_BATTLES);
  yield* spend(budget, share, () =>
    finder.play(10).losses < ENOUGH_LOSSES && finder.battles < ENOUGH_BATTLES
      ? finder.turns + LOSS_TURNS * finder.losses
      : null,
  );
  return finder.risks();
}
