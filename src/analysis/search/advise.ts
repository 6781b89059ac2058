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
import { concealed } from '../knowledge/index.js';
import { Dice } from '../players/dice.js';
import { estimateInBatches, type Estimate } from '../sim/estimate.js';
import { solve } from './expectimax.js';
import { GOALS, Evaluator, type Goal } from './goal.js';
import { Searcher } from './searcher.js';

/** Whom to advise, towards what, and for how long. With both limits, the first to be reached ends the search. */
export interface AdviceOptions {
  /** Default the first side that is asked. */
  readonly side?: Side | undefined;
  /** Default `win`. */
  readonly goal?: Goal | undefined;
  /** Default 4,000, or no limit if `seconds` is given. The same seed and iterations give the same advice. */
  readonly iterations?: number | undefined;
  readonly seconds?: number | undefined;
  /** The search's own luck. Default 0. */
  readonly seed?: number | undefined;
}

/** A side's choices, and the chance of the goal after them. */
export interface RankedChoice extends Estimate {
  readonly choices: Choices;
}

/** A side's choices apart from the bag and running, best first. */
export interface Advice {
  readonly side: Side;
  readonly goal: Goal;
  /** With `exact`, each interval is proved, for best play on both sides. With `search`, it is a 95% interval, over playouts and trees. */
  readonly method: 'exact' | 'search';
  /** 0 if the method is `exact`. */
  readonly iterations: number;
  readonly ranking: readonly RankedChoice[];
}

/** A piece of a search that depends on nothing but the position, so that any thread can do it. */
export interface Shard {
  readonly side: Side;
  readonly goal: Goal;
  readonly seed: number;
  readonly iterations: number;
  /** When to stop short, by `Date.now`. */
  readonly deadline: number;
  /** It plays each choice out once however late it is, so that there is something to rank by. */
  readonly isFirst: boolean;
}

/** What a shard's playouts came to, with an entry in each list for each of the side's choices. */
export interface Findings {
  readonly iterations: number;
  readonly playouts: number;
  readonly met: readonly number[];
  readonly rewards: readonly number[];
}

const DEFAULT_ITERATIONS = 4000;
const MOST_ITERATIONS = 1_000_000_000;
const MOST_SECONDS = 86_400;
// Shards start small, so that even a short search has several trees to compare, and grow, so that a long one looks deeper.
const FIRST_SHARD = 1000;
const FIRST_TIMED_SHARD = 125;
const LARGEST_SHARD = 32_000;
const SHARDS_OF_A_SIZE = 10;
/** The share of a time limit that may go on trying for a proof. */
const PROOF_SHARE = 0.25;
const ITERATIONS_FOR_A_PLAYOUT = 2;

/** Grows a tree, and then plays each choice out with the same luck, for as long as there is time. */
export function searchShard(battle: Battle, shard: Shard): Findings {
  const { side, goal, seed, deadline, isFirst } = shard;
  const b = concealed(machineOf(battle));
  const evaluator = new Evaluator(b, SIDES.indexOf(side), goal);
  const dice = new Dice().reset(seed);
  const searcher = new Searcher(machineOf(battle), evaluator, dice);
  // Half of the time left is kept for the playouts.
  const iterations = searcher.search(shard.iterations, (Date.now() + deadline) / 2).visits;
  const pairs = pairsOf(b, evaluator.side);
  const rounds = Math.ceil(shard.iterations / ITERATIONS_FOR_A_PLAYOUT / pairs.length);
  const [met, rewards] = [pairs.map(() => 0), pairs.map(() => 0)];
  for (let playouts = 0; playouts < rounds; playouts++) {
    const luck = dice.next();
    const round = [];
    for (const pair of pairs) {
      if ((playouts > 0 || !isFirst) && Date.now() > deadline) return { iterations, playouts, met, rewards };
      round.push(searcher.playOut(pair, luck));
    }
    round.forEach((played, index) => {
      met[index] += Number(played.met);
      rewards[index] += played.reward;
    });
  }
  return { iterations, playouts: rounds, met, rewards };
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
  private readonly goal: Goal;
  private readonly seed: number;
  private readonly limit: number;
  private readonly deadline: number;
  private readonly pairs: readonly Pair[];
  private iterations = 0;

  constructor(
    private readonly battle: Battle,
    options: AdviceOptions,
  ) {
    check.fields(options, 'options', ['side', 'goal', 'iterations', 'seconds', 'seed']);
    const { goal = 'win', seed = 0, seconds, iterations = seconds ? MOST_ITERATIONS : DEFAULT_ITERATIONS } = options;
    const b = machineOf(battle);
    if (seconds !== undefined && !(seconds > 0 && seconds <= MOST_SECONDS)) {
      check.fail('seconds', `Expected more than 0, and at most ${MOST_SECONDS}.`);
    }
    this.side = readSide(battle, options.side);
    this.goal = check.word(goal, 'goal', GOALS);
    this.seed = check.integer(seed, 'seed', 0, LARGEST_SEED);
    this.limit = check.integer(iterations, 'iterations', 1, MOST_ITERATIONS);
    this.deadline = Date.now() + 1000 * (seconds ?? Infinity);
    this.pairs = pairsOf(b, SIDES.indexOf(this.side));
  }

  /** The proved advice, if the position is small enough. */
  solved(): Advice | null {
    const b = machineOf(this.battle);
    const milliseconds = PROOF_SHARE * (this.deadline - Date.now());
    const values = solve(b, new Evaluator(b, SIDES.indexOf(this.side), this.goal), this.pairs, milliseconds);
    const estimates = values?.map(([low, high]) => ({
      rate: Math.min(1, low),
      low: Math.min(1, low),
      high: Math.min(1, high),
    }));
    return estimates ? this.ranked('exact', 0, estimates, []) : null;
  }

  /** The shards, for as long as there are iterations and time left. There is always one. */
  *shards(): Generator<Shard> {
    const { side, goal, deadline } = this;
    const usual = deadline === Infinity ? FIRST_SHARD : FIRST_TIMED_SHARD;
    const first = Math.min(usual, Math.ceil(this.limit / SHARDS_OF_A_SIZE));
    for (let index = 0; index === 0 || (this.iterations < this.limit && Date.now() < this.deadline); index++) {
      const size = Math.min(first * 2 ** Math.floor(index / SHARDS_OF_A_SIZE), LARGEST_SHARD);
      const iterations = Math.min(size, this.limit - this.iterations);
      this.iterations += iterations;
      yield { side, goal, seed: seedFor(this.seed, index), iterations, deadline, isFirst: index === 0 };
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
    const { side, goal, battle, pairs } = this;
    const order = [...pairs.keys()].sort(
      (x, y) => estimates[y].rate - estimates[x].rate || margins[y] - margins[x] || 0,
    );
    const ranking = order.map((index) => ({
      choices: spelt(battle, joined(SIDES.indexOf(side), pairs[index], [Action.None, Action.None])),
      ...estimates[index],
    }));
    return { side, goal, method, iterations, ranking };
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
