// Picks a team. Everyone is first measured in duels, which is cheap. The teams that those suggest are then solved in
// rounds, each with fewer teams and more time for each.
import { seedFor } from '../../core/generator.js';
import type { PokemonSet } from '../../core/setup.js';
import { Dice } from '../players/dice.js';
import type { Tally } from '../sim/tally.js';
import { finish, inSteps } from '../solve/jobs.js';
import type { SolvedRun } from '../solve/learn-run.js';
import { LEAST_EFFORT, readRequest, type SolveRequest } from '../solve/request.js';
import { Solver, type Solution } from '../solve/solve.js';
import type { Appraisal } from './appraise.js';
import { changesFor, tmsFor } from './changes.js';
import { trialsOf, type Trial } from './duels.js';
import { appraisal, profiles, runPickJob, together, type PickWork } from './jobs.js';
import type { Prospect } from './outfit.js';
import type { Candidate, Collection } from './pool.js';
import { readPickRequest, type PickFight, type PickOptions, type PickRequest } from './request.js';
import { rolesIn } from './roles.js';
import { keyOf, Scout, type Squad } from './scout.js';

/** One of a picked team. */
export interface PickedMember {
  /** Where it is now: `3`, `box2:5` or `daycare:1`. */
  readonly place: string;
  /** Its job, such as `Leads; knocks out Voltorb and Magneton.` */
  readonly role: string;
}

/** The best team that was found for a fight. */
export interface PickedTeam {
  /** In the order to bring it, with its moves and held items. */
  readonly party: readonly PokemonSet[];
  /** One for each of `party`. */
  readonly members: readonly PickedMember[];
  /** What to do in the game to get there, as sentences. */
  readonly changes: readonly string[];
  /** The TMs that those changes use up, one entry for each. */
  readonly tms: readonly string[];
  /** The odds of the party as it stands, after a shorter solve. */
  readonly before: Tally;
  /** The way through the fight with the picked team. */
  readonly solution: Solution;
}

/** How a pick is getting on. */
export interface PickProgress {
  readonly stage: 'screening' | 'comparing' | 'solving';
  /** From 0 to 1. */
  readonly done: number;
  /** The best team so far and its odds from a few battles, once there is one. */
  readonly best: { readonly party: readonly PokemonSet[]; readonly odds: Tally } | null;
}

/** A team that has been solved. */
interface Entrant extends Appraisal {
  readonly squad: Squad;
  readonly run: SolvedRun;
  /** What it is surely worth, less a little for each change that it asks of the player. */
  readonly merit: number;
}

/** The shares of the effort or the time. */
const SHARES = { screening: 0.1, before: 0.08, explaining: 0.07 };
/** Each round solves the best `kept` so far again, and some `fresh` teams. */
const ROUNDS = [
  { share: 0.24, kept: 0, fresh: 16 },
  { share: 0.18, kept: 4, fresh: 4 },
  { share: 0.17, kept: 3, fresh: 1 },
  { share: 0.16, kept: 1, fresh: 0 },
];
/** Only to judge how many teams and battles a set time has room for. */
const TURNS_A_SECOND = 120_000;
/** A solve shorter than this says little about a team. */
const FEWEST_TURNS = 50_000;
const APPRAISAL = { share: 0.1, turnsABattle: 30, fewest: 30, most: 2000 };
/** So many Pokémon get a full profile, which takes about `turns` for each battle of a duel in each trial. */
const PROFILE = { most: 36, turns: 500, mostBattles: 8 };
const GLANCES_AT_ONCE = 16;
/** What a change costs: a share of the risk that is left, within limits, so that a sure win is not traded for ease. */
const CHANGE_PRICE = { share: 0.02, least: 0.00001, most: 0.0004 };

/** The value less a standard error, so that a lucky few battles do not beat a good many. */
function surelyWorth({ value, odds: { battles } }: Appraisal): number {
  return value - Math.sqrt(Math.max(value * (1 - value), 0) / battles) - 1 / battles;
}

function changePrice({ value }: Appraisal): number {
  const { share, least, most } = CHANGE_PRICE;
  return Math.max(Math.min(share * (1 - value), most), least);
}

/** One pick, as work that a thread or a pool of them can do. */
export class Picker {
  private isStopped = false;
  private solvers: Solver[] = [];
  private best: Entrant | null = null;
  private done = 0;
  private solves = 0;
  private readonly dice: Dice;
  /** The whole budget in turns, or a guess at it. */
  private readonly turns: number;

  constructor(
    private readonly request: PickRequest,
    private readonly threads: number,
    private readonly onProgress?: (progress: PickProgress) => void,
  ) {
    const { effort, seconds, seed } = request.given;
    this.dice = new Dice().reset(seed);
    this.turns = Math.min(effort, seconds * threads * TURNS_A_SECOND);
  }

  /** Has the work end as soon as it can, with the best so far. */
  stop(): void {
    this.isStopped = true;
    for (const solver of this.solvers) solver.stop();
  }

  *picked(): PickWork<PickedTeam> {
    const { team, dex, given } = this.request;
    const scout = yield* this.screen();
    const before = yield* this.attempt(this.solver(given, SHARES.before, this.threads), SHARES.before);
    this.advance('comparing', SHARES.before);
    let field: Entrant[] = [];
    for (const { share, kept, fresh } of ROUNDS) {
      if (this.isStopped && this.best) break;
      const room = Math.max(Math.floor((share * this.turns) / FEWEST_TURNS), 2);
      const squads = field.slice(0, Math.min(kept, fresh > 0 ? room - 1 : room)).map(({ squad }) => squad);
      squads.push(...this.newcomers(scout, field, Math.min(fresh, room - squads.length)));
      field = yield* this.round(squads, field, share);
    }
    const { squad, run } = field[0];
    // Explaining takes about a quarter of a solve.
    const solver = this.solver(this.requestFor(squad), 4 * SHARES.explaining, this.threads);
    this.advance('solving', 0);
    const solution = yield* solver.solutionFor(run);
    const ordered = run.p1.party.slice(0, squad.length).map(({ member }) => squad[member]);
    const roles = rolesIn(solution.simulation);
    return {
      party: ordered.map(({ set }) => set),
      members: ordered.map(({ prospect }, slot) => ({ place: prospect.place, role: roles[slot].text })),
      changes: changesFor(ordered, team, dex),
      tms: ordered.flatMap(tmsFor),
      before: before.odds,
      solution,
    };
  }

  private advance(stage: PickProgress['stage'], share: number): void {
    const { best } = this;
    this.done = Math.min(this.done + share, 1);
    this.onProgress?.({
      stage,
      done: this.done,
      best: best && { party: best.run.setup.sides[0].party ?? [], odds: best.odds },
    });
  }

  /** A large collection is first thinned out at a glance. */
  private *screen(): PickWork<Scout> {
    const { given, pool } = this.request;
    const trials = trialsOf({ ...given.simulation, setup: { ...given.simulation.setup, packs: given.packs } });
    const isLarge = pool.candidates.length > PROFILE.most;
    const share = SHARES.screening / (isLarge ? 2 : 1);
    const candidates = isLarge
      ? (yield* this.scout(trials, pool.candidates, 0, share)).shortlist(PROFILE.most)
      : pool.candidates;
    const battles = Math.round((SHARES.screening * this.turns) / (candidates.length * trials.length * PROFILE.turns));
    return yield* this.scout(trials, candidates, Math.max(Math.min(battles, PROFILE.mostBattles), 1), share);
  }

  private *scout(
    trials: readonly Trial[],
    candidates: readonly Candidate[],
    battles: number,
    share: number,
  ): PickWork<Scout> {
    const { given, pool, dex } = this.request;
    const items = Object.keys(pool.stock).filter((item) => dex.items.get(item).holdEffect);
    const prospects: Prospect[] = [];
    // On a slow machine the last get fewer battles, so that a set time is kept.
    const deadline = Date.now() + 1500 * share * given.seconds;
    const batch = this.threads * (battles > 0 ? 1 : GLANCES_AT_ONCE);
    for (let first = 0; first < candidates.length; first += batch) {
      const some = candidates.slice(first, first + batch);
      const each = this.isStopped ? 0 : Date.now() > deadline ? Math.min(battles, 1) : battles;
      const found = yield* profiles(some.map(({ set, lessons }) => ({ set, lessons, items, trials, battles: each })));
      prospects.push(...some.map((candidate, index) => ({ ...candidate, profile: found[index] })));
      this.advance('screening', (share * some.length) / candidates.length);
    }
    return new Scout(prospects, pool, trials, dex, this.dice);
  }

  /** First the team that looks best and the party as it is; later the leader made thrifty, and guesses that take after it. */
  private newcomers(scout: Scout, field: readonly Entrant[], count: number): Squad[] {
    const { size, fewest } = this.request;
    const party = scout.prospects.filter(({ isInParty }) => isInParty);
    const first =
      field.length > 0
        ? [this.thrifty(scout, field[0])]
        : [scout.squad(size, false), scout.withParty([], size), scout.squad(size, false, party)];
    const seen = new Set(field.map(({ squad }) => keyOf(squad)));
    const squads: Squad[] = [];
    for (let tries = 0; squads.length < count && tries < 10 * count; tries++) {
      const parent = field.length > 0 ? this.dice.pick(field.slice(0, 2)).squad : [];
      const core = parent.filter(() => this.dice.below(3) > 0).map(({ prospect }) => prospect);
      const squad = first.at(tries) ?? scout.squad(size, true, core);
      if (squad.length >= fewest && !seen.has(keyOf(squad))) squads.push(squad);
      seen.add(keyOf(squad));
    }
    return squads;
  }

  /** A team without the members that it never calls on, who are not worth fetching and training. */
  private thrifty(scout: Scout, { squad, run }: Entrant): Squad {
    const roles = rolesIn({ ...run, setup: { ...run.setup, packs: this.request.given.packs } });
    const needed = run.p1.party.flatMap(({ member }, slot) => (roles.at(slot)?.isNeeded ? [squad[member]] : []));
    return scout.withParty(needed, this.request.size);
  }

  /** Solves the teams, a thread to each, and returns the field with the best first. A team keeps its best strategy. */
  private *round(squads: readonly Squad[], earlier: readonly Entrant[], share: number): PickWork<Entrant[]> {
    const { threads } = this;
    const { team, dex, given } = this.request;
    const each = share / squads.length;
    let field = [...earlier];
    for (let first = 0; first < squads.length && !(this.isStopped && field.length > 0); first += threads) {
      const batch = squads.slice(first, first + threads);
      // Time is shared by those who are solved at once, and effort is not.
      const portion = given.effort === Infinity ? each * batch.length : each;
      const lanes = Math.floor(threads / batch.length);
      const solvers = batch.map((squad) => this.solver(this.requestFor(squad), portion * (1 - APPRAISAL.share), lanes));
      const results = yield* together(solvers.map((solver) => this.attempt(solver, each)));
      results.forEach((result, index) => {
        const squad = batch[index];
        const changes = changesFor(squad, team, dex).join(';').split(';').length;
        const entrant = { ...result, squad, merit: surelyWorth(result) - changePrice(result) * changes };
        const old = field.find((other) => other.squad === squad);
        if (!old || entrant.merit > old.merit) field = [...field.filter((other) => other !== old), entrant];
      });
      [this.best] = field.sort((a, b) => b.merit - a.merit);
      this.advance('comparing', each * batch.length);
    }
    return field;
  }

  private *attempt(solver: Solver, share: number): PickWork<Appraisal & { run: SolvedRun }> {
    const run = yield* solver.strategy();
    this.solvers = this.solvers.filter((other) => other !== solver);
    const room = this.isStopped ? 0 : Math.round((APPRAISAL.share * share * this.turns) / APPRAISAL.turnsABattle);
    const battles = Math.max(Math.min(room, APPRAISAL.most), APPRAISAL.fewest);
    return { ...(yield* appraisal({ run, battles })), run };
  }

  private solver(request: SolveRequest, share: number, threads: number): Solver {
    const { effort, seconds, seed } = this.request.given;
    const budget = {
      effort: Math.max(share * effort, LEAST_EFFORT),
      seconds: share * seconds,
      seed: seedFor(seed, this.solves++),
    };
    const solver = new Solver({ ...request, ...budget, notices: this.request.given.notices }, threads);
    if (this.isStopped) solver.stop();
    this.solvers.push(solver);
    return solver;
  }

  private requestFor(squad: Squad): SolveRequest {
    const { given, keep, expendable, pool } = this.request;
    const { simulation, packs, stakes } = given;
    const [player, foe] = simulation.setup.sides;
    const party = squad.map(({ set }) => set);
    // A berry that is given to hold is no longer in the bag.
    const left = Object.entries(player.bag ?? {}).map(([item, count]) => {
      const spare = (pool.stock[item] ?? count) - party.filter((set) => set.item === item).length;
      return [item, Math.min(count, spare)] as const;
    });
    const bag = player.bag && Object.fromEntries(left.filter(([, count]) => count > 0));
    const numbersOf = (places: ReadonlySet<string>): number[] =>
      squad.flatMap(({ prospect }, slot) => (places.has(prospect.place) ? [slot + 1] : []));
    return readRequest(
      { ...simulation, setup: { ...simulation.setup, packs, sides: [{ ...player, party, bag }, foe] } },
      { goal: stakes.goal, useBag: stakes.useBag, keep: numbersOf(keep), expendable: numbersOf(expendable) },
    );
  }
}

/**
 * Chooses the team for a fight from a party and its boxes, with each member's moves and held item, and solves the
 * fight with it. It runs on this thread.
 */
export function pickTeam(team: Collection, fight: PickFight, options: PickOptions = {}): PickedTeam {
  const request = readPickRequest(team, fight, options);
  return finish(new Picker(request, 1).picked(), (job) => runPickJob(job, request.given.packs));
}

/** `pickTeam`, a fraction of a second at a time. It is stepped and stopped as `solveInSteps` is. */
export function pickTeamInSteps(
  team: Collection,
  fight: PickFight,
  options: PickOptions = {},
): Generator<PickProgress | null, PickedTeam, boolean | undefined> {
  const request = readPickRequest(team, fight, options);
  let latest: PickProgress | null = null;
  const picker = new Picker(request, 1, (progress) => (latest = progress));
  return inSteps(
    picker.picked(),
    (job) => runPickJob(job, request.given.packs),
    () => latest,
    () => picker.stop(),
  );
}
