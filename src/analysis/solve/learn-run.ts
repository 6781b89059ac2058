// Learns a strategy for each fight of a run in turn, from the parties that the earlier fights leave.
import type { Battle } from '../../core/battle.js';
import { seedFor } from '../../core/generator.js';
import type { BattleSetup } from '../../core/setup.js';
import { inOrder, leadOrder } from '../plan/lead.js';
import { parsePlan } from '../plan/parse-plan.js';
import type { PlanRule } from '../plan/plan.js';
import { rulesFor } from '../plan/priority.js';
import { replayBattle } from '../sim/simulate.js';
import { firstBattle, setupsOf, type Simulation } from '../sim/simulation.js';
import { bestLead, type Learnt } from '../strategy/learner.js';
import type { Beginning, Problem } from '../strategy/problem.js';
import type { FightStrategy, Strategy } from '../strategy/strategy.js';
import { Training } from '../strategy/training.js';
import type { Budget } from './budget.js';
import { doJobs, type Work } from './jobs.js';
import type { SolveRequest } from './request.js';

/** A run with a strategy to play it: the party is in the order to bring it. The setup has no packs. */
export interface SolvedRun extends Simulation {
  readonly p1: Strategy;
}

/** How many of the runs that reach a later fight it is learnt from, and how many are played to find them. */
const BEGINNINGS = 12;
const MOST_TRIES = 200;
/** Where the party is not healed between fights, this much of a win's worth goes with its health. */
const WEAR = 0.3;

/** Every lead, or pair of leads, that can fight. The rest keep their order. */
function leadOrders(battle: Battle): number[][] {
  const { doubles, sides } = battle.view();
  const party = battle.party('p1');
  const slots = [...party.keys()];
  const able = slots.filter((slot) => party[slot].hp !== 0);
  const hasPair = doubles && sides[0].party.length === party.length && able.length > 1;
  const leads = able.flatMap((first) =>
    hasPair ? able.filter((second) => second > first).map((second) => [first, second]) : [[first]],
  );
  return leads.map((lead) => [...new Set([...lead, ...slots])]);
}

export class RunLearner {
  private readonly setups: readonly BattleSetup[];
  private readonly battles: readonly Battle[];
  private readonly rules: readonly (readonly PlanRule[])[];
  private readonly fights: FightStrategy[] = [];
  /** The members in the order that they are brought to the first fight. */
  private order: readonly number[];

  constructor(
    private readonly request: SolveRequest,
    private readonly budget: Budget,
    private readonly threads: number,
  ) {
    const { simulation, packs } = request;
    this.setups = setupsOf(simulation);
    this.battles = this.setups.map((setup, fight) =>
      firstBattle({ setup: { ...setup, packs }, position: fight === 0 ? simulation.position : undefined }),
    );
    const plan = simulation.plan === undefined ? null : parsePlan(simulation.plan, this.battles);
    this.rules = this.setups.map((_, fight) => (plan ? rulesFor(plan, fight) : []));
    this.order = [...this.battles[0].party('p1').keys()];
  }

  /** Takes `share` of the budget. `onRound` is run after each round. */
  *learn(share: number, onRound?: () => Work<void>): Work<SolvedRun> {
    const { request, budget, setups } = this;
    for (let fight = 0; fight < setups.length; fight++) {
      const problem = this.problem(fight);
      const training = new Training(
        problem,
        budget.take(share / setups.length),
        this.threads,
        seedFor(request.seed, fight),
      );
      budget.ofStage = 0;
      do {
        training.accept(yield* doJobs('learn', training.assignments()));
        this.adopt(fight, problem, training.learnt);
        budget.ofStage = training.progress;
        if (onRound) yield* onRound();
      } while (!training.isOver && !budget.isStopped);
    }
    return this.run();
  }

  /** The best so far. Until a fight has been learnt, `greedy` plays it. */
  run(): SolvedRun {
    const { order } = this;
    const { simulation, stakes } = this.request;
    const brought = this.battles[0].view().sides[0].party;
    const party = brought.map((_, slot) => ({
      species: brought[order[slot] ?? slot].species,
      member: order[slot] ?? slot,
    }));
    return { ...simulation, setup: inOrder(simulation.setup, order), p1: { stakes, party, fights: [...this.fights] } };
  }

  private get choosesLeads(): boolean {
    return !this.request.keepOrder && this.request.simulation.plan === undefined;
  }

  private adopt(fight: number, { orders }: Problem, learnt: Learnt): void {
    const order = orders[bestLead(learnt)];
    if (fight === 0 && this.choosesLeads) this.order = order;
    const { doubles, sides } = this.battles[fight].view();
    const ownPositions = doubles && sides[0].partnerSlot === undefined ? 2 : 1;
    const leads = this.choosesLeads ? order.slice(0, ownPositions) : [];
    this.fights[fight] = { table: learnt.table, leads };
  }

  private problem(fight: number): Problem {
    const { simulation, stakes } = this.request;
    const setup = this.setups[fight];
    const rules = this.rules[fight];
    const position = fight === 0 ? simulation.position : undefined;
    const isPlaced = position !== undefined || setup.sides[0].active !== undefined;
    const beginnings = position ? [{ position }] : fight === 0 ? [{ setup }] : this.arrivals(fight);
    const orders = this.choosesLeads && !isPlaced ? leadOrders(this.battles[fight]) : [leadOrder(rules, setup)];
    return { beginnings, orders, stakes, rules, wear: fight + 1 < this.setups.length ? WEAR : 0 };
  }

  /** Setups with which runs reach a fight and can still meet the goal, with the party in the members' order. */
  private arrivals(fight: number): Beginning[] {
    const { packs, stakes, seed } = this.request;
    const run = this.run();
    const cut = { ...run, setup: { ...run.setup, packs, seed: ~seed >>> 0 }, gauntlet: run.gauntlet?.slice(0, fight) };
    const order = leadOrder(this.rules[fight], this.setups[fight]).map((slot) => this.order[slot]);
    const found: Beginning[] = [];
    for (let index = 0; index < MOST_TRIES && found.length < BEGINNINGS; index++) {
      const reached = replayBattle(cut, index).at(fight)?.setup;
      if (!reached) continue;
      const setup = {
        ...inOrder(
          reached,
          order.map((_, member) => order.indexOf(member)),
        ),
        packs: undefined,
      };
      const standing = (setup.sides[0].party ?? []).reduce(
        (mask, { hp }, member) => (hp === 0 ? mask : mask | (1 << member)),
        0,
      );
      if (stakes.worth[standing] > 0) found.push({ setup });
    }
    return found.length > 0 ? found : [{ setup: this.setups[fight] }];
  }
}
