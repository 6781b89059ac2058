import type { BattleSetup } from '../../core/setup.js';
import type { Player } from '../players/player.js';
import type { Simulation } from '../sim/simulation.js';
import type { Tally } from '../sim/tally.js';
import type { Goal } from '../strategy/stakes.js';
import { playerOf, type Strategy } from '../strategy/strategy.js';
import { Budget } from './budget.js';
import { exactOdds, type ExactOdds } from './exact.js';
import { findRisks, writePlan } from './explanation.js';
import { finish, inSteps, runJob, type Work } from './jobs.js';
import { RunLearner, type SolvedRun } from './learn-run.js';
import { measure, playBattles } from './measure.js';
import { readRequest, type Solvable, type SolveOptions, type SolveRequest } from './request.js';
import type { Risk } from './risks.js';

/** A way through a fight or a gauntlet, and how safe it is. Apart from `player` and any packs, it is plain data. */
export interface Solution {
  readonly goal: Goal;
  /** The fight, with the party in the order to bring it. */
  readonly setup: BattleSetup;
  readonly strategy: Strategy;
  /** The fight or the gauntlet, played by the strategy. `simulate` gives `odds` again from it. */
  readonly simulation: Simulation;
  /** A new player for p1 that follows the strategy; in a gauntlet, through the first fight. */
  player(): Player;
  /** The strategy's odds, from battles that it was not trained on. */
  readonly odds: Tally;
  /** The strategy's exact odds, where the positions that it can reach are few enough to list. */
  readonly exact: ExactOdds | null;
  /** The strategy as a few rules, which `simulate` and `sim --plan` accept. */
  readonly plan: string;
  /** The plan's own odds, with `greedy` deciding what it leaves open. */
  readonly planOdds: Tally;
  /** The few situations behind most of the strategy's losses, commonest first. */
  readonly risks: readonly Risk[];
  /** What it took from the place where each trainer stands, such as the worst of its weathers. */
  readonly notices: readonly string[];
}

/** How a solve is getting on. */
export interface SolveProgress {
  readonly stage: 'learning' | 'writing' | 'measuring';
  /** From 0 to 1. */
  readonly done: number;
  /** The best so far: the party in the order to bring it, and its odds from a few battles. */
  readonly setup: BattleSetup;
  readonly odds: Tally;
}

/** The shares of the effort or the time that each stage takes. */
const SHARES = { learning: 0.72, writing: 0.175, risks: 0.015, odds: 0.06, planOdds: 0.03 };
/** Exact odds may take this share from the stages after them, in a fight of no more than so many turns on average. */
const EXACT_SHARE = 0.08;
const SHORT_FIGHT = 12;
const PROGRESS_BATTLES = 150;

/** One solve, as work that a thread or a pool of them can do. */
export class Solver {
  private readonly budget: Budget;

  constructor(
    readonly request: SolveRequest,
    private readonly threads: number,
    private readonly onProgress?: (progress: SolveProgress) => void,
  ) {
    this.budget = new Budget(request.effort, request.seconds);
  }

  /** How far it has got, from 0 to 1. */
  get done(): number {
    return this.budget.done;
  }

  /** Has the work end as soon as it can, with the best so far. */
  stop(): void {
    this.budget.isStopped = true;
  }

  /** Only the strategy, for which it takes the whole budget. */
  strategy(): Work<SolvedRun> {
    return new RunLearner(this.request, this.budget, this.threads).learn(1);
  }

  *solution(): Work<Solution> {
    const { request, budget, threads } = this;
    const learner = new RunLearner(request, budget, threads);
    const run = yield* learner.learn(SHARES.learning, this.onProgress && (() => this.preview(learner.run())));
    return yield* this.solutionFor(run);
  }

  /** The stages that follow the learning. */
  *solutionFor(run: SolvedRun): Work<Solution> {
    const { request, budget, threads } = this;
    const simulation = { ...run, setup: { ...run.setup, packs: request.packs } };

    const odds = yield* measure(run, budget.take(SHARES.odds), budget, threads);
    const exact = yield* this.exact(simulation, odds);
    this.report('writing', run, odds);
    const plan = yield* writePlan(simulation, request.seed, budget, SHARES.writing, threads);
    const risks = yield* findRisks(simulation, budget, SHARES.risks);
    this.report('measuring', run, odds);
    const planOdds = yield* measure({ ...run, p1: 'greedy', plan }, budget.take(SHARES.planOdds), budget, threads);

    const { setup, p1: strategy } = simulation;
    return {
      goal: strategy.stakes.goal,
      setup,
      strategy,
      simulation,
      player: () => playerOf(strategy),
      odds,
      exact,
      plan,
      planOdds,
      risks,
      notices: request.notices,
    };
  }

  /** Tried only for a short fight, whose plan is simple enough to spare the time. */
  private *exact(run: SolvedRun, { fights, turns, battles }: Tally): Work<ExactOdds | null> {
    const { budget } = this;
    const isPlain = fights.length === 1 && run.plan === undefined && !run.averageOver?.length;
    if (!isPlain || turns > SHORT_FIGHT * battles) return null;
    return yield* exactOdds(run, run.p1, budget.borrow(EXACT_SHARE), () => budget.isStopped);
  }

  private *preview(run: SolvedRun): Work<void> {
    this.report('learning', run, yield* playBattles(run, 0, PROGRESS_BATTLES, this.threads));
  }

  private report(stage: SolveProgress['stage'], { setup }: SolvedRun, odds: Tally): void {
    this.onProgress?.({ stage, done: this.done, setup, odds });
  }
}

/**
 * Finds the best way through a fight against the game, on this thread: the lead, every move and every switch. It sees
 * only what a player could. A link battle is refused.
 */
export function solve(fight: Solvable, options: SolveOptions = {}): Solution {
  const request = readRequest(fight, options);
  return finish(new Solver(request, 1).solution(), (job) => runJob(job, request.packs));
}

/**
 * `solve`, a fraction of a second at a time, for a thread that has other things to do. Each step gives the latest
 * progress, if there is any yet. Hand `next` a true value to stop early with the best so far.
 */
export function* solveInSteps(
  fight: Solvable,
  options: SolveOptions = {},
): Generator<SolveProgress | null, Solution, boolean | undefined> {
  const request = readRequest(fight, options);
  let latest: SolveProgress | null = null;
  const solver = new Solver(request, 1, (progress) => (latest = progress));
  return yield* inSteps(
    solver.solution(),
    (job) => runJob(job, request.packs),
    () => latest,
    () => solver.stop(),
  );
}
