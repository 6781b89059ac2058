// The stages of a solve that explain its strategy: the written plan, and the risks.
import { seedFor } from '../../core/generator.js';
import { machineOf } from '../../core/live-battle.js';
import { Head, type Machine } from '../../core/machine.js';
import { createBattle } from '../../games/index.js';
import { formatPlan } from '../plan/format-plan.js';
import { inOrder } from '../plan/lead.js';
import type { PlanRule } from '../plan/plan.js';
import { seatsOf } from '../sim/seats.js';
import { replayBattle, Run } from '../sim/simulate.js';
import { firstBattle, setupsOf } from '../sim/simulation.js';
import { serves } from '../strategy/menu.js';
import { Start } from '../strategy/problem.js';
import { scoreOf, standingIn, type Stakes } from '../strategy/stakes.js';
import { ValuePlayer } from '../strategy/value-player.js';
import type { Budget } from './budget.js';
import type { Brief } from './explain/study.js';
import { PlanWriter } from './explain/writer.js';
import type { Work } from './jobs.js';
import type { SolvedRun } from './learn-run.js';
import { RiskFinder, type Risk } from './risks.js';

/** For each fight, its `lead` included. */
const MOST_RULES = 15;
/** A later fight is explained as these many runs reach it, out of at most `MOST_TRIES`. */
const ARRIVALS = 8;
const MOST_TRIES = 40;
/** Work pauses after about this many turns. When it is stopped early, a plan still gets this many. */
const STEP_TURNS = 15_000;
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

/** How a fight begins in the runs that reach it, with the party in that fight's order. */
function startsOf(run: SolvedRun, fight: number): Start[] {
  const { setup, position } = run;
  const packs = setup.packs ?? [];
  if (fight === 0) return [new Start(position ? { position } : { setup }, [], packs)];
  const cut = { ...run, gauntlet: run.gauntlet?.slice(0, fight) };
  const starts: Start[] = [];
  for (let index = 0; index < MOST_TRIES && starts.length < ARRIVALS; index++) {
    const reached = replayBattle(cut, index).at(fight);
    if (reached) starts.push(new Start({ setup: reached.setup }, [], packs));
  }
  return starts;
}

/** Among the survivors a mishap is one Pokémon; in a race it is some turns; otherwise it is the battle. */
function mishapOf({ goal }: Stakes, partySize: number): number {
  return goal === 'survivors' ? 1 / partySize : goal === 'fastest' ? 0.2 : 1;
}

function briefFor(run: SolvedRun, { fights }: Run, index: number, seed: number): Brief | null {
  const { battle: fight, order, p1: player } = fights[index];
  const { stakes } = run.p1;
  const values = seatsOf(run, firstBattle(run)).player(index, order);
  if (!(values instanceof ValuePlayer)) return null;
  const arrivals = startsOf(run, index);
  const isDecided = (b: Machine): boolean => stakes.worth[standingIn(b, values.members)] === 0;
  const firstTurn = fight.turn;
  const { dex } = fight;
  const bag = stakes.useBag || run.plan !== undefined ? Object.keys(fight.view().sides[0].bag) : [];
  return {
    fight,
    starts:
      arrivals.length > 0
        ? arrivals
        : [new Start({ setup: inOrder(setupsOf(run)[index], order) }, [], run.setup.packs ?? [])],
    teacher: { player, rate: values.rate.bind(values) },
    aim: {
      isDecided,
      mishap: mishapOf(stakes, order.length),
      score: (b) => scoreOf(b, values.members, stakes, b.s[Head.Turn] - firstTurn),
    },
    items: bag.filter((id) => serves(dex.items.get(id).battleUse, stakes)),
    mostRules: MOST_RULES - 1,
    seed: seedFor(~seed >>> 0, index),
  };
}

/** The strategy as a plan's text, with a section for each fight of a gauntlet. `run` has its packs. */
export function* writePlan(run: SolvedRun, seed: number, budget: Budget, share: number): Work<string> {
  const played = new Run(run);
  const { fights } = played;
  const sections: { fight: number; rules: PlanRule[] }[] = [];
  for (const [index, { battle, order }] of fights.entries()) {
    const brief = briefFor(run, played, index, seed);
    const writer = brief && new PlanWriter(brief);
    if (writer) {
      const steps = writer.write();
      yield* spend(budget, share / fights.length, () => (steps.next().done ? null : writer.turns));
    }
    const { doubles, sides } = battle.view();
    const hasBegun = index === 0 && (run.position ?? run.setup.sides[0].active) !== undefined;
    const out = sides[0].active.slice(0, doubles ? 2 : 1).flatMap(({ slot }) => order.at(slot - 1) ?? []);
    const lead: PlanRule[] = hasBegun || order.length < 2 ? [] : [{ kind: 'lead', slots: out }];
    const rules = writer?.rules((slot) => order[slot]) ?? [];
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
  );
  finder.play(FEWEST_BATTLES);
  yield* spend(budget, share, () =>
    finder.play(10).losses < ENOUGH_LOSSES && finder.battles < ENOUGH_BATTLES
      ? finder.turns + LOSS_TURNS * finder.losses
      : null,
  );
  return finder.risks();
}
