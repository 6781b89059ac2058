// Boils a strategy down to a few rules. A first list is fitted to the teacher's own battles, and fitted again to the
// battles that the list itself plays. From then on a change is kept only if it does better in play: both lists are
// played on from the positions where they first differ, with the same luck.
import type { Battle } from '../../../core/battle.js';
import { PlanPlayer } from '../../plan/plan-player.js';
import type { PlanRule } from '../../plan/plan.js';
import { Dice } from '../../players/dice.js';
import { GreedyPlayer } from '../../players/greedy.js';
import type { Player } from '../../players/player.js';
import { Arena, type Aim, type Beginning } from './arena.js';
import { Evidence, Verdicts } from './evidence.js';
import { Fitter, lengthOf, type Drafts } from './fit.js';
import { adjusted, simplified } from './mutate.js';
import { Samples, type Teacher } from './samples.js';
import { T } from './tune.js';
import { Vocabulary, type Draft } from './vocabulary.js';

/** A strategy to explain, in one fight. */
export interface Brief {
  /** The fight as a plan may name it, with the party in the order of `starts`. */
  readonly fight: Battle;
  readonly starts: readonly Beginning[];
  readonly teacher: Teacher;
  readonly aim: Aim;
  /** The ids of the items that a rule may use. */
  readonly items: readonly string[];
  readonly mostRules: number;
  readonly seed: number;
}

export class PlanWriter {
  private readonly vocabulary: Vocabulary;
  private readonly samples: Samples;
  private readonly arena: Arena;
  private readonly dice: Dice;
  private drafts: Drafts = [];
  private battles = 0;
  private cells = 0;
  private teacherScore = 0;
  private decisionsPerBattle = 1;
  /** Each change that has been tried, with how many had been kept by then. */
  private readonly tried = new Map<string, number>();
  private kept = 0;
  stats = { tests: 0, took: [0, 0, 0] };

  constructor(private readonly brief: Brief) {
    this.vocabulary = new Vocabulary(brief.fight, brief.items);
    this.samples = new Samples(this.vocabulary, brief.fight, brief.teacher, T.capacity);
    this.arena = new Arena(brief.starts, brief.aim, brief.seed);
    this.dice = new Dice().reset(brief.seed);
  }

  /** The effort so far, in turns played or work that takes as long. */
  get turns(): number {
    return this.arena.stops + 2 * this.samples.recorded + this.cells / T.workPerTurn;
  }

  /** The best rules so far. `label` gives the plan's slot for each of the fight's. */
  rules(label?: (slot: number) => number): PlanRule[] {
    return this.drafts.map((draft) => this.vocabulary.rule(draft, label));
  }

  /** Works on the rules, pausing every few milliseconds. It ends only when it can find nothing more to try. */
  *write(): Generator<void> {
    const { samples, arena } = this;
    this.teacherScore = this.watch(this.brief.teacher.player, T.first);
    if (samples.size === 0) return;
    samples.isTeaching = false;
    samples.kept = Math.min(samples.size, samples.capacity / 2);
    this.decisionsPerBattle = samples.recorded / this.battles;
    arena.lastTurn = arena.latestTurn + T.slack;
    yield* this.draft();
    // If the strategy never succeeds, play cannot tell one list from another.
    if (this.teacherScore === 0) return;
    for (let idle = 0; idle < T.idle;) idle = (yield* this.polish()) ? 0 : idle + 1;
  }

  private playerOf(drafts: Drafts): Player {
    const rules = drafts.map((draft) => this.vocabulary.rule(draft));
    this.cells += 20 * T.workPerTurn;
    return new PlanPlayer(rules, this.brief.fight, new GreedyPlayer('p1'));
  }

  /** Adds about this many of a player's decisions to the samples, and returns its mean score. */
  private watch(player: Player, decisions: number): number {
    const { arena, samples } = this;
    const end = samples.recorded + decisions;
    let [battles, total] = [0, 0];
    for (; samples.recorded < end && battles < T.mostWatched; battles++)
      total += arena.play(player, this.battles++, samples);
    return total / battles;
  }

  private fitter(price: number): Fitter {
    const { samples, vocabulary } = this;
    const battles = samples.size / this.decisionsPerBattle;
    return new Fitter(
      new Evidence(samples, vocabulary),
      this.brief.mostRules,
      price * Math.max(this.teacherScore, 0.05) * battles,
      this.dice,
    );
  }

  private charge({ evidence }: Fitter): void {
    this.cells += evidence.work;
    evidence.work = 0;
  }

  private *draft(): Generator<void> {
    let drafts: Drafts = [];
    let best = -Infinity;
    for (let round = 0; round < T.rounds; round++) {
      const fitter = this.fitter(T.price * T.startPrice);
      for (let tries = round === 0 ? T.firstFit : T.fit; tries > 0; tries -= 10) {
        drafts = fitter.improve(drafts, 10);
        if (round === 0) this.drafts = drafts;
        this.charge(fitter);
        yield;
      }
      const score = this.watch(this.playerOf(drafts), T.round);
      if (T.log) process.stdout.write(`[${score.toFixed(2)}(${drafts.length})] `);
      if (score >= best) [best, this.drafts] = [score, drafts];
    }
  }

  /** Takes fresh samples, and tries some changes. True if any was kept, or the rules still fall short. */
  private *polish(): Generator<void, boolean> {
    const { dice, vocabulary } = this;
    let player = this.playerOf(this.drafts);
    const score = this.watch(player, T.refresh);
    if (T.log) process.stdout.write(`${score.toFixed(2)}(${this.drafts.length}) `);
    // Rules that seldom get far cannot show what their later rules are worth, so those are tried in the teacher's battles.
    const isLagging = score < T.follow * this.teacherScore;
    const fitter = this.fitter(T.price);
    const before = this.kept;
    for (let tries = 0; tries < T.span; tries++) {
      const { drafts } = this;
      const roll = drafts.length === 0 ? 100 : dice.below(100);
      const kind = roll < T.simple ? 0 : roll < T.simple + T.tweak ? 1 : 2;
      const changed =
        kind === 0
          ? simplified(drafts, vocabulary, dice)
          : kind === 1
            ? adjusted(drafts, vocabulary, dice)
            : fitter.suggest(
                drafts,
                (draft) => !drafts.some((other) => keyOf(other) === keyOf(draft)) && !this.wasTried(keyOf(draft)),
              );
      const added = changed.find((draft) => !drafts.includes(draft));
      const key = added
        ? keyOf(added)
        : `without ${drafts
            .filter((draft) => !changed.includes(draft))
            .map(keyOf)
            .join()}`;
      if (!this.wasTried(key)) {
        this.tried.set(key, this.kept);
        const rival = this.playerOf(changed);
        const { forks, share } = this.forks(fitter.evidence, changed, isLagging);
        const price = T.wordPrice * Math.max(score, 0.1) * (lengthOf(changed) - lengthOf(drafts));
        this.stats.tests++;
        if (share === 0 ? price < 0 : this.beats(rival, player, forks, price / share)) {
          [this.drafts, player] = [changed, rival];
          this.kept++;
          this.stats.took[kind]++;
        }
      }
      this.charge(fitter);
      yield;
    }
    return this.kept > before || score < 0.98 * this.teacherScore;
  }

  /** A change that failed is given another chance once the rules around it have moved on. */
  private wasTried(key: string): boolean {
    return this.kept - (this.tried.get(key) ?? -Infinity) < T.tenure;
  }

  /** The first decision of each sampled battle that a change alters, and the share of battles that have one. */
  private forks(evidence: Evidence, changed: Drafts, inTeachers: boolean): { forks: number[]; share: number } {
    const { size, kept, battles } = this.samples;
    const [now, then] = [this.drafts, changed].map((drafts) => evidence.judge(drafts, new Verdicts(size)).costs);
    const forks: number[] = [];
    let count = 0;
    let isForked = false;
    for (let decision = inTeachers ? 0 : kept; decision < size; decision++) {
      if (count === 0 || battles[decision] !== battles[decision - 1]) [count, isForked] = [count + 1, false];
      if (isForked || now[decision] === then[decision]) continue;
      isForked = true;
      forks.push(decision);
    }
    return { forks, share: forks.length / Math.max(count, 1) };
  }

  /** Does the rival gain more than `price` a battle? It plays pairs of battles until that is clear, one way or the other. */
  private beats(rival: Player, player: Player, forks: readonly number[], price: number): boolean {
    const { arena, samples } = this;
    let [edge, squares] = [0, 0];
    for (let pair = 1; pair <= T.pairs; pair++) {
      const state = samples.stateOf(this.dice.pick(forks));
      const gain = arena.resume(rival, this.battles, state) - arena.resume(player, this.battles++, state);
      edge += gain - price;
      squares += gain * gain;
      const z = edge / Math.sqrt(squares + T.prior * this.teacherScore ** 2 + 1e-4);
      if (z > T.zTake) return true;
      // The longer a change that adds words has shown nothing, the sooner it is given up.
      if (z < -T.zDrop + (price < 0 ? 0 : ((T.zDrop + T.zEnd) * pair) / T.pairs)) return false;
    }
    return edge > 0;
  }
}

function keyOf(draft: Draft): string {
  return JSON.stringify(draft);
}
