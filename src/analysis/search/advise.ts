import type { Battle } from '../../core/battle.js';
import { argumentCheck as check } from '../../core/check.js';
import { LARGEST_SEED } from '../../core/check-setup.js';
import { Action } from '../../core/choice.js';
import { TallgrassError } from '../../core/errors.js';
import { seedFor } from '../../core/generator.js';
import type { Choices } from '../../core/legal.js';
import { machineOf } from '../../core/live-battle.js';
import { SIDES, type Side } from '../../core/vocabulary.js';
import { joined, pairsOf, spelt, type Pair } from '../joint.js';
import { estimateInBatches, type Estimate } from '../estimate.js';
import { checkSeconds } from '../seconds.js';
import { listOptions } from '../strategy/menu.js';
import { readStakes, STAKE_FIELDS, type StakeOptions } from '../strategy/read-stakes.js';
import type { Goal, Stakes } from '../strategy/stakes.js';
import { membersIn, type Strategy } from '../strategy/strategy.js';
import { Evaluator } from './evaluator.js';
import { prove } from './expectimax.js';
import { searchGame } from './game-shard.js';
import { searchLink } from './link-shard.js';
import type { Findings, Shard } from './shard.js';

/**
 * Whom to advise, towards what, and for how long. The goal defaults to `win`, and a link battle has no `fastest`, `catch`
 * or bag. With both limits, the first to be reached ends the search.
 */
export interface AdviceOptions extends StakeOptions {
  /** Default the first side that is asked. */
  readonly side?: Side | undefined;
  /** What `solve` found for this fight and goal. The search then starts from it, and is far stronger for its time. */
  readonly strategy?: Strategy | undefined;
  /** Default 4,000, or no limit if `seconds` is given. The same seed and iterations give the same advice. */
  readonly iterations?: number | undefined;
  readonly seconds?: number | undefined;
  /** The search's own luck. Default 0. */
  readonly seed?: number | undefined;
}

/**
 * A side's choices, and the chance of the goal after them. For `survivors` the rate is the share of the party that can
 * be expected to come through, and for `fastest` the chance to win less a fiftieth of it for each turn.
 */
export interface RankedChoice extends Estimate {
  readonly choices: Choices;
}

/** A side's choices apart from running, best first. The bag is among them only with `useBag`. */
export interface Advice {
  readonly side: Side;
  readonly goal: Goal;
  /** With `exact`, each interval is proved, for best play on both sides. With `search`, it is a 95% interval, over playouts and separate searches. */
  readonly method: 'exact' | 'search';
  /** 0 if the method is `exact`. */
  readonly iterations: number;
  readonly ranking: readonly RankedChoice[];
}

const DEFAULT_ITERATIONS = 4000;
const MOST_ITERATIONS = 1_000_000_000;
// Shards start small, so that even a short search has several trees to compare, and grow, so that a long one looks deeper.
const FIRST_SHARD = 1000;
const FIRST_TIMED_SHARD = 125;
const LARGEST_SHARD = 32_000;
const SHARDS_OF_A_SIZE = 10;
/** The share of a time limit that may go on trying for a proof. */
const PROOF_SHARE = 0.25;
/** Against the game, this many learners work apart, so that the intervals cover how much they differ. */
const LEARNERS = 4;

export function searchShard(battle: Battle, shard: Shard): Findings {
  const b = machineOf(battle);
  return (b.engine.kind(b) === 'link' ? searchLink : searchGame)(battle, shard);
}

function readSide(battle: Battle, side: Side | undefined): Side {
  if (battle.request === null) throw new TallgrassError('battle-over', 'The battle is over.');
  const asked = SIDES.filter((candidate) => battle.asked.some((position) => position.startsWith(candidate)));
  const chosen = check.word(side ?? asked[0] ?? 'p1', 'side', SIDES);
  return asked.includes(chosen) ? chosen : check.fail('side', `${chosen} has nothing to choose now.`);
}

/** One request for advice: it hands out shards, and ranks the choices by what they found. */
export class Consultation {
  private readonly side: Side;
  private readonly stakes: Stakes;
  private readonly strategy: Strategy | undefined;
  private readonly isLink: boolean;
  private readonly seed: number;
  private readonly limit: number;
  private readonly deadline: number;
  private readonly pairs: readonly Pair[];
  private iterations = 0;

  constructor(
    private readonly battle: Battle,
    options: AdviceOptions,
  ) {
    check.fields(options, 'options', [...STAKE_FIELDS, 'side', 'strategy', 'iterations', 'seconds', 'seed']);
    const { seed = 0, seconds, iterations = seconds ? MOST_ITERATIONS : DEFAULT_ITERATIONS } = options;
    const b = machineOf(battle);
    this.side = readSide(battle, options.side);
    this.isLink = b.engine.kind(b) === 'link';
    this.stakes = readStakes(battle, options, 'win', this.side);
    this.strategy = options.strategy;
    if (this.strategy) membersIn(this.strategy, battle);
    this.seed = check.integer(seed, 'seed', 0, LARGEST_SEED);
    this.limit = check.integer(iterations, 'iterations', 1, MOST_ITERATIONS);
    this.deadline = Date.now() + 1000 * (seconds === undefined ? Infinity : checkSeconds(seconds));
    this.pairs = pairsOf(b, SIDES.indexOf(this.side), (_, position, out, partner) =>
      listOptions(b, position, partner, this.stakes, out),
    );
  }

  /** The proved advice, if the position is small enough. */
  solved(): Advice | null {
    const b = machineOf(this.battle);
    const { goal, useBag } = this.stakes;
    if (goal === 'fastest' || useBag) return null;
    const milliseconds = PROOF_SHARE * (this.deadline - Date.now());
    const values = prove(b, new Evaluator(b, SIDES.indexOf(this.side), this.stakes), this.pairs, milliseconds);
    const estimates = values?.map(([low, high]) => ({
      rate: Math.min(1, low),
      low: Math.min(1, low),
      high: Math.min(1, high),
    }));
    return estimates ? this.ranked('exact', 0, estimates, []) : null;
  }

  /** The shards, for so many threads to take as they come free. There is always one. */
  *shards(threads = 1): Generator<Shard> {
    const { side, pairs, stakes, strategy } = this;
    let index = 0;
    for (const [iterations, deadline] of this.isLink ? this.trees() : this.learners(threads)) {
      yield {
        side,
        pairs,
        stakes,
        strategy,
        seed: seedFor(this.seed, index),
        iterations,
        deadline,
        isFirst: index++ === 0,
      };
    }
  }

  /** Each learner's iterations and deadline. Those that must wait for a thread share the time that is left. */
  private *learners(threads: number): Generator<[number, number]> {
    const { limit, deadline } = this;
    const count = Math.min(deadline === Infinity ? LEARNERS : Math.ceil(LEARNERS / threads) * threads, limit);
    for (let index = 0; index < count; index++) {
      const waves = Math.ceil(count / threads) - Math.floor(index / threads);
      yield [Math.floor((limit + index) / count), Date.now() + (deadline - Date.now()) / waves];
    }
  }

  /** Each tree's, for as long as there are iterations and time left. */
  private *trees(): Generator<[number, number]> {
    const { deadline } = this;
    const usual = deadline === Infinity ? FIRST_SHARD : FIRST_TIMED_SHARD;
    const first = Math.min(usual, Math.ceil(this.limit / SHARDS_OF_A_SIZE));
    for (let index = 0; index === 0 || (this.iterations < this.limit && Date.now() < this.deadline); index++) {
      const size = Math.min(first * 2 ** Math.floor(index / SHARDS_OF_A_SIZE), LARGEST_SHARD);
      const iterations = Math.min(size, this.limit - this.iterations);
      this.iterations += iterations;
      yield [iterations, deadline];
    }
  }

  /** The advice, from the findings of every shard in order. */
  conclude(findings: readonly Findings[]): Advice {
    const sum = (figure: (found: Findings) => number): number => findings.reduce((all, one) => all + figure(one), 0);
    const estimates = this.pairs.map((_, index) =>
      estimateInBatches(findings.map(({ met, playouts }) => [met[index], playouts])),
    );
    return this.ranked(
      'search',
      sum(({ iterations }) => iterations),
      estimates,
      this.pairs.map((_, index) => sum(({ rewards }) => rewards[index])),
    );
  }

  private ranked(
    method: Advice['method'],
    iterations: number,
    estimates: readonly Estimate[],
    margins: readonly number[],
  ): Advice {
    const { side, stakes, battle, pairs } = this;
    const order = [...pairs.keys()].sort(
      (x, y) => estimates[y].rate - estimates[x].rate || margins[y] - margins[x] || 0,
    );
    const ranking = order.map((index) => ({
      choices: spelt(battle, joined(SIDES.indexOf(side), pairs[index], [Action.None, Action.None])),
      ...estimates[index],
    }));
    // Where a throw is as good as any other choice, the others only put it off, and would do so at every turn.
    const throws = ({ choices }: RankedChoice): number =>
      Number(stakes.goal === 'catch' && battle.dex.items.find(choices.p1a?.split(' ')[1] ?? '')?.battleUse === 'ball');
    ranking.sort((x, y) => y.rate - x.rate || throws(y) - throws(x));
    return { side, goal: stakes.goal, method, iterations, ranking };
  }
}

/**
 * Ranks a side's choices by the chance of the goal, on this thread. It sees the foe's whole team, but no hidden
 * counter and none of the luck that the battle has coming, and it leaves the battle as it was.
 */
export function advise(battle: Battle, options: AdviceOptions = {}): Advice {
  const consultation = new Consultation(battle, options);
  return (
    consultation.solved() ??
    consultation.conclude(Array.from(consultation.shards(), (shard) => searchShard(battle, shard)))
  );
}
