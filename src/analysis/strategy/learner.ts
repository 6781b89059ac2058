// Learns a fight by playing it: Q-learning with traces, against the game's own AI.
import { reseed } from '../../core/chance.js';
import { machineOf } from '../../core/live-battle.js';
import { Head, Stop, type Machine } from '../../core/machine.js';
import type { Pack } from '../../core/pack.js';
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { Dice } from '../players/dice.js';
import { countStanding } from '../standing.js';
import { Explorer, scheduled } from './explorer.js';
import { openingsOf, playStop, type Opening, type Problem } from './problem.js';
import { Sight } from './sight.js';
import { discountOf, isOutOfBalls, isWon, standingIn } from './stakes.js';
import { blankTable, logistic, type Table } from './values.js';

/** What has been learnt so far. */
export interface Learnt {
  readonly table: Table;
  /** For each of the problem's orders: what it seems worth, and how often it has been tried. */
  readonly leads: readonly { readonly value: number; readonly plays: number }[];
}

/** A stretch of training. It ends after `turns` or `milliseconds`, whichever comes first. */
export interface Lesson {
  readonly seed: number;
  readonly turns: number;
  readonly milliseconds: number;
  /** How far the whole training has got, from 0 to 1, as this begins and as it ends. */
  readonly progress: readonly [from: number, to: number];
}

/** Positions met lately, from which to practise without playing up to them. */
interface Pool {
  readonly states: Int32Array[];
  readonly openings: Opening[];
  seen: number;
}

const POOL_SIZE = 64;
/** One stop in this many is pooled, and up to this share of practice battles start from a pool. */
const POOLED = 8;
const FROM_POOLS = 0.4;
/** The chance of trying a lead other than the best falls to this, which it reaches this far into the training. */
const OTHER_LEADS = { least: 0.05, until: 0.4 };
/** A lead's value follows about this many of its last battles. */
const LEAD_MEMORY = 100;
// These go from their first value to their last. The training is eased at first, so that a hard fight has a slope to
// climb, and ends on the goal itself.
/** What is left of the stakes after a faint that loses the goal. It is gone by half way. */
const MERCY = [0.3, -0.3] as const;
/** What a defeat earns when the foe has next to no HP left. It is far less for each Pokémon still standing. */
const CONSOLATION = [0.1, 0] as const;
/** The share of the stakes that a turn costs, so that a safe strategy does not dawdle. */
const DELAY = [0.002, 0.0003] as const;
/** The square of the least variance of a weight. */
const DRIFT = [2e-5, 2e-6] as const;
/** A practice battle in which the player seldom has a choice is given up after this many stops. */
const MOST_STOPS = 1000;

export function nothingLearnt({ orders }: Problem, table: Table = blankTable()): Learnt {
  return { table, leads: orders.map(() => ({ value: 0, plays: 0 })) };
}

/** The order that seems best. */
export function bestLead({ leads }: Pick<Learnt, 'leads'>): number {
  return leads.reduce((best, { value }, lead) => (value > leads[best].value ? lead : best), 0);
}

/** Goes on from `learnt`, whose table it changes. */
export function learn(
  problem: Problem,
  learnt: Learnt,
  lesson: Lesson,
  packs: readonly Pack[],
): Learnt & { turns: number } {
  const learner = new Learner(problem, learnt, lesson.seed, packs);
  learner.practise(lesson);
  return { table: learnt.table, leads: learner.leads, turns: learner.turns };
}

class Learner {
  readonly leads: { value: number; plays: number }[];
  turns = 0;
  private readonly explorer: Explorer;
  /** By order, then by beginning. */
  private readonly openings: readonly (readonly Opening[])[];
  /** By how many foes stand, so that the end of a fight gets as much practice as its start. */
  private readonly pools: readonly Pool[];
  private readonly dice: Dice;
  private readonly sight = new Sight();
  private readonly discount: number;

  constructor(
    private readonly problem: Problem,
    { table, leads }: Learnt,
    seed: number,
    packs: readonly Pack[],
  ) {
    const { orders, stakes } = problem;
    const explorer = (this.explorer = new Explorer(table, stakes, []));
    explorer.battles = leads.reduce((sum, { plays }) => sum + plays, 0);
    this.leads = leads.map((lead) => ({ ...lead }));
    this.dice = new Dice().reset(seed);
    this.discount = discountOf(stakes);
    this.pools = Array.from({ length: PARTY_SIZE }, () => ({ states: [], openings: [], seen: 0 }));
    this.openings = orders.map((order) => openingsOf(problem, order, explorer, packs));
  }

  practise({ turns, milliseconds, progress: [from, to] }: Lesson): void {
    const began = Date.now();
    for (let done = 0; done < 1;) {
      this.explorer.progress = from + (to - from) * done;
      if (!this.practiseMiddle()) this.practiseStart();
      done = Math.max(this.turns / turns, milliseconds === Infinity ? 0 : (Date.now() - began) / milliseconds);
    }
  }

  private practiseStart(): void {
    const { dice, leads } = this;
    const isOpen = dice.unit() < Math.max(OTHER_LEADS.least, 1 - this.explorer.progress / OTHER_LEADS.until);
    const index = isOpen ? dice.below(leads.length) : bestLead({ leads });
    const opening = dice.pick(this.openings[index]);
    opening.start.restart(dice.next());
    const lead = leads[index];
    this.explorer.battles++;
    const isCurious = this.problem.triesAll === true && dice.below(2) === 0;
    lead.value += (this.play(opening, isCurious) - lead.value) / Math.min(++lead.plays, LEAD_MEMORY);
  }

  /** A plan keeps its place in its steps, which a stored position does not hold, so it is played from the start. */
  private practiseMiddle(): boolean {
    const { dice } = this;
    const pool = dice.pick(this.pools);
    if (pool.seen === 0 || this.problem.rules.length > 0 || dice.unit() >= FROM_POOLS) return false;
    const index = dice.below(Math.min(pool.seen, POOL_SIZE));
    const opening = pool.openings[index];
    const b = machineOf(opening.start.battle);
    b.live.set(pool.states[index]);
    reseed(b, dice.next());
    this.play(opening, false);
    return true;
  }

  /**
   * Plays on until the goal is met or lost, learns from it, and returns what the position now seems worth. If
   * `isCurious`, the first choice is a random one.
   */
  private play(opening: Opening, isCurious: boolean): number {
    const { explorer, dice } = this;
    const { trail, progress } = explorer;
    const { stakes } = this.problem;
    const { worth } = stakes;
    const { player, start } = opening;
    const { battle, members } = start;
    const b = machineOf(battle);
    const mercy = scheduled(MERCY, progress);
    const discount = this.discount * (1 - scheduled(DELAY, progress));
    explorer.members = members;
    player.restart(dice.next());
    let standing = standingIn(b, members);
    let stops = 0;
    for (; b.live[Head.Stop] !== Stop.End && !trail.isFull && stops < MOST_STOPS; stops++) {
      explorer.isCurious = isCurious && stops === 0;
      const isTurn = b.live[Head.Stop] === Stop.Turn;
      playStop(battle, player);
      const now = standingIn(b, members);
      const left = (standing & ~now) === 0 ? 1 : worth[standing & now] / worth[standing] || mercy;
      if (left <= 0) break;
      trail.lose(isTurn ? left * discount : left);
      standing = now;
      if (isOutOfBalls(b, stakes)) break;
      if (dice.below(POOLED) === 0 && worth[now] > 0 && b.live[Head.Stop] !== Stop.End) this.remember(b, opening);
    }
    this.turns += stops + 1;
    return trail.review(explorer.values, this.outcome(b, members, standing), scheduled(DRIFT, progress));
  }

  /** What the end of a practice battle is worth. A faint that `standing` does not show has lost the goal. */
  private outcome(b: Machine, members: readonly number[], standing: number): number {
    const { sight, problem } = this;
    const { stakes, wear } = problem;
    sight.read(b, members);
    if (isWon(b, stakes) && sight.standing === standing) return 1 - (wear * sight.hurt) / members.length;
    if (stakes.goal === 'catch') return 0;
    return 2 * scheduled(CONSOLATION, this.explorer.progress) * logistic(-2 * sight.foeHealth);
  }

  private remember(b: Machine, opening: Opening): void {
    const pool = this.pools[Math.max(countStanding(b, 1) - 1, 0)];
    const index = pool.seen++ % POOL_SIZE;
    (pool.states[index] ??= new Int32Array(b.live.length)).set(b.live);
    pool.openings[index] = opening;
  }
}
