// Learns a fight by playing it: Q-learning with traces, against the game's own AI.
import { reseed } from '../../core/chance.js';
import { machineOf } from '../../core/live-battle.js';
import { Head, Stop, type Machine } from '../../core/machine.js';
import type { Pack } from '../../core/pack.js';
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { PlanPlayer } from '../plan/plan-player.js';
import { Dice } from '../players/dice.js';
import type { Player } from '../players/player.js';
import { countStanding } from '../standing.js';
import { Explorer } from './explorer.js';
import { Start, type Problem } from './problem.js';
import { Sight } from './sight.js';
import { discountOf, isWon, standingIn } from './stakes.js';
import { P } from './tune.js';
import { blankTable, type Table } from './values.js';

/** What has been learnt so far. */
export interface Learnt {
  readonly table: Table;
  /** For each of the problem's orders: what it seems worth, and how often it has been tried. */
  readonly leads: readonly { readonly value: number; readonly plays: number }[];
}

/** A stretch of training. It ends after `turns`, or at `deadline` on the clock of `Date.now`. */
export interface Lesson {
  readonly seed: number;
  readonly turns: number;
  readonly deadline: number;
  /** How far the whole training has got, from 0 to 1, as this begins and as it ends. */
  readonly progress: readonly [from: number, to: number];
}

interface Opening {
  readonly start: Start;
  readonly player: Player;
}

/** Positions met lately, from which to practise without playing up to them. */
interface Pool {
  readonly states: Int32Array[];
  readonly openings: Opening[];
  seen: number;
}

const POOL_SIZE = 64;
/** A practice battle in which the player seldom has a choice is given up after this many stops. */
const MOST_STOPS = 1000;

export function nothingLearnt({ orders }: Problem): Learnt {
  return { table: blankTable(), leads: orders.map(() => ({ value: 0, plays: 0 })) };
}

/** The order that seems best. */
export function bestLead({ leads }: Pick<Learnt, 'leads'>): number {
  return leads.reduce((best, { value }, lead) => (value > leads[best].value ? lead : best), 0);
}

export class Learner {
  private readonly explorer: Explorer;
  /** By order, then by beginning. */
  private readonly openings: readonly (readonly Opening[])[];
  /** By how many foes stand, so that the end of a fight gets as much practice as its start. */
  private readonly pools: readonly Pool[];
  private readonly dice = new Dice();
  private readonly sight = new Sight();
  private readonly discount: number;
  private leads: { value: number; plays: number }[] = [];
  private turns = 0;

  constructor(
    private readonly problem: Problem,
    packs: readonly Pack[],
  ) {
    const { beginnings, orders, stakes, rules } = problem;
    const explorer = (this.explorer = new Explorer(new Float32Array(), stakes, []));
    this.discount = discountOf(stakes);
    this.pools = Array.from({ length: PARTY_SIZE }, () => ({ states: [], openings: [], seen: 0 }));
    this.openings = orders.map((order) =>
      beginnings.map((beginning) => {
        const start = new Start(beginning, order, packs);
        return { start, player: rules.length > 0 ? new PlanPlayer(rules, start.battle, explorer) : explorer };
      }),
    );
  }

  /** Goes on from `learnt`, whose table it changes. The result depends on nothing else that this learner has done. */
  learn(learnt: Learnt, { seed, turns, deadline, progress: [from, to] }: Lesson): Learnt & { turns: number } {
    const began = Date.now();
    this.explorer.values.table = learnt.table;
    this.leads = learnt.leads.map((lead) => ({ ...lead }));
    this.dice.reset(seed);
    this.turns = 0;
    for (const pool of this.pools) pool.seen = 0;
    for (let done = 0; done < 1;) {
      this.explorer.progress = from + (to - from) * done;
      if (!this.practiseMiddle()) this.practiseStart();
      const late = deadline === Infinity ? 0 : (Date.now() - began + 1) / Math.max(deadline - began, 1);
      done = Math.max(this.turns / turns, late);
    }
    return { table: learnt.table, leads: this.leads, turns: this.turns };
  }

  private practiseStart(): void {
    const { dice, leads } = this;
    const isOpen = dice.unit() < Math.max(P.leadEnd, 1 - P.leadRate * this.explorer.progress);
    const index = isOpen ? dice.below(leads.length) : bestLead({ leads });
    const opening = dice.pick(this.openings[index]);
    opening.start.restart(dice.next());
    const lead = leads[index];
    const isCurious = this.problem.triesAll === true && dice.below(2) === 0;
    lead.value += (this.play(opening, isCurious ? 1 : 0) - lead.value) * Math.max(P.leadStep, 1 / ++lead.plays);
  }

  /** A plan keeps its place in its steps, which a stored position does not hold, so it is played from the start. */
  private practiseMiddle(): boolean {
    const { dice } = this;
    const pool = dice.pick(this.pools);
    if (pool.seen === 0 || this.problem.rules.length > 0 || dice.unit() >= P.restart) return false;
    const index = dice.below(Math.min(pool.seen, POOL_SIZE));
    const opening = pool.openings[index];
    const b = machineOf(opening.start.battle);
    b.s.set(pool.states[index]);
    reseed(b, dice.next());
    const roll = dice.unit() / (1 - this.explorer.progress * P.curEnd);
    this.play(opening, roll < P.cur * P.cur2 ? 2 : roll < P.cur ? 1 : 0);
    return true;
  }

  /** Plays on until the goal is met or lost, learns from it, and returns what the position now seems worth. */
  private play(opening: Opening, whims: number): number {
    const { explorer, dice } = this;
    const { trail } = explorer;
    const { worth } = this.problem.stakes;
    const { player, start } = opening;
    const { battle, members } = start;
    const b = machineOf(battle);
    explorer.members = members;
    player.restart(dice.next());
    let standing = standingIn(b, members);
    let stops = 0;
    const mercy = P.phi * Math.max(0, 1 - explorer.progress / P.phiEnd);
    let foeHp = Infinity;
    let isSpoilt = false;
    for (; b.s[Head.Stop] !== Stop.End && !trail.isFull && stops < MOST_STOPS; stops++) {
      explorer.isCurious = stops < whims;
      const isTurn = b.s[Head.Stop] === Stop.Turn;
      const p1a = player.fastChoose(battle, 0);
      battle.fastStep(p1a, 0, player.fastChoose(battle, 2, p1a), 0);
      const now = standingIn(b, members);
      const left = now === standing ? 1 : worth[standing & now] / worth[standing] || mercy;
      if (!(left > 0)) break;
      isSpoilt ||= worth[now] === 0;
      trail.lose(isTurn ? left * this.discount * (1 - P.abs * (1 - explorer.progress * P.absEnd)) : left);
      standing = now;
      let hp = 0;
      for (let slot = 0; slot < 6; slot++) hp += b.engine.hp(b, 1, slot);
      if (
        !isSpoilt &&
        b.s[Head.Stop] !== Stop.End &&
        (P.keep ? hp < foeHp && dice.below(3) === 0 : dice.below(8) === 0)
      )
        this.remember(b, opening);
      foeHp = hp;
    }
    this.turns += stops + 1;
    const drift = P.drift * Math.pow(P.driftEnd, explorer.progress);
    return trail.review(
      explorer.values,
      this.outcome(b, members, standing),
      drift,
      P.cost * Math.pow(P.costEnd, explorer.progress),
    );
  }

  /** A failure earns a little for getting far, at first, so that a hard fight has a slope to climb. */
  private outcome(b: Machine, members: readonly number[], standing: number): number {
    const { sight, problem } = this;
    const { stakes, wear } = problem;
    sight.read(b, members);
    if (isWon(b, stakes) && sight.standing === standing) return 1 - (wear * sight.hurt) / members.length;
    if (stakes.goal === 'catch') return 0;
    return P.console * Math.exp(-P.cpow * sight.foeHealth) * (1 - this.explorer.progress * P.cend);
  }

  private remember(b: Machine, opening: Opening): void {
    const pool = this.pools[Math.max(countStanding(b, 1) - 1, 0)];
    const index = pool.seen++ % POOL_SIZE;
    (pool.states[index] ??= new Int32Array(b.s.length)).set(b.s);
    pool.openings[index] = opening;
  }
}
