// What a plan's writer is told of one fight of a solved run, and its work as a job for another thread.
import { Head, type Machine } from '../../core/machine.js';
import type { Pack } from '../../core/pack.js';
import { inOrder } from '../plan/lead.js';
import { seatsOf } from '../sim/seats.js';
import { replayBattle, Run } from '../sim/simulate.js';
import { firstBattle, setupsOf } from '../sim/simulation.js';
import { serves } from '../strategy/menu.js';
import { Start } from '../strategy/problem.js';
import { isOutOfReach, scoreOf, standingIn, type Stakes } from '../strategy/stakes.js';
import { ValuePlayer } from '../strategy/value-player.js';
import type { Brief } from './explain/study.js';
import { PlanWriter, type Writing } from './explain/writer.js';
import type { SolvedRun } from './learn-run.js';

export interface WritingJob {
  /** Without its packs. */
  readonly run: SolvedRun;
  readonly fight: number;
  readonly seed: number;
  /** What to go on from, if anything. */
  readonly from: Writing | null;
  /** On the clock of `Date.now`. */
  readonly deadline: number;
}

/** For each fight, its `lead` included. */
const MOST_RULES = 15;
/** However small the effort or slow the machine, a writer gets this many turns, without which its plan is of no use. */
export const FEWEST_TURNS = 30_000;
/** A later fight is explained as these many runs reach it, out of at most `MOST_TRIES`. */
const ARRIVALS = 8;
const MOST_TRIES = 40;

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

/** Null if the fight was never learnt. `run` has its packs. */
export function briefFor(run: SolvedRun, index: number, seed: number): Brief | null {
  const { battle: fight, order, p1: player } = new Run(run).fights[index];
  const { stakes } = run.p1;
  const values = seatsOf(run, firstBattle(run)).player(index, order);
  if (!(values instanceof ValuePlayer)) return null;
  const arrivals = startsOf(run, index);
  const isDecided = (b: Machine): boolean => isOutOfReach(b, stakes, standingIn(b, values.members));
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
      score: (b) => scoreOf(b, values.members, stakes, b.live[Head.Turn] - firstTurn),
    },
    items: bag.filter((id) => serves(dex.items.get(id).battleUse, stakes)),
    order,
    mostRules: MOST_RULES - 1,
    seed,
  };
}

export function writeUntil({ run, fight, seed, from, deadline }: WritingJob, packs: readonly Pack[]): Writing | null {
  const brief = briefFor({ ...run, setup: { ...run.setup, packs } }, fight, seed);
  if (!brief) return null;
  const writer = new PlanWriter(brief);
  const steps = writer.write(from);
  while (!steps.next().done && (Date.now() < deadline || writer.turns < FEWEST_TURNS));
  return writer.best;
}
