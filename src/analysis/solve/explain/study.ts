// What the stages of writing a plan share: the fight, the samples taken so far, and the count of effort.
import type { Battle } from '../../../core/battle.js';
import { PlanPlayer } from '../../plan/plan-player.js';
import { Dice } from '../../players/dice.js';
import { GreedyPlayer } from '../../players/greedy.js';
import type { Player } from '../../players/player.js';
import { Arena, type Aim, type Beginning } from './arena.js';
import { Evidence } from './evidence.js';
import { Fitter, type Drafts } from './fit.js';
import { Samples, type Teacher } from './samples.js';
import { Vocabulary } from './vocabulary.js';

/** A strategy to explain, in one fight. */
export interface Brief {
  /** The fight as a plan may name it, with the party in the order of `starts`. */
  readonly fight: Battle;
  readonly starts: readonly Beginning[];
  readonly teacher: Teacher;
  readonly aim: Aim;
  /** The ids of the items that a rule may use. */
  readonly items: readonly string[];
  /** The plan's slot for each of the fight's. */
  readonly order: readonly number[];
  readonly mostRules: number;
  readonly seed: number;
}

/** The decisions that are held at once, and how many of them are the teacher's. */
const CAPACITY = 5000;
const TEACHERS = 2000;
const MOST_WATCHED = 300;
/** A plan may take this many turns longer than the teacher ever did before it counts as stuck. */
const SLACK = 40;
/** What other work costs, in turns played. */
const COSTS = { sample: 2, player: 20, cell: 0.001 };

export class Study {
  readonly vocabulary: Vocabulary;
  readonly samples: Samples;
  readonly arena: Arena;
  readonly dice: Dice;
  readonly teacherScore: number;
  /** What one usual mishap takes from the teacher's score. Every price and margin is a share of this. */
  readonly stake: number;
  private readonly decisionsPerBattle: number;
  private battles = 0;
  private overhead = 0;

  /** Watches the teacher play. */
  constructor(readonly brief: Brief) {
    const { fight, teacher, aim, seed } = brief;
    this.vocabulary = new Vocabulary(fight, brief.items);
    this.samples = new Samples(this.vocabulary, fight, teacher, CAPACITY, aim.mishap);
    this.arena = new Arena(brief.starts, aim, seed);
    this.dice = new Dice().reset(seed);
    this.teacherScore = this.watch(teacher.player, TEACHERS);
    this.stake = aim.mishap * Math.max(this.teacherScore, 0.05);
    this.decisionsPerBattle = this.samples.recorded / this.battles;
    this.samples.endTeaching();
    this.arena.lastTurn = this.arena.latestTurn + SLACK;
  }

  /** The effort so far, in turns played or work that takes as long. */
  get turns(): number {
    return this.arena.stops + COSTS.sample * this.samples.recorded + this.overhead;
  }

  /** The number of a battle that has not been played yet. */
  freshBattle(): number {
    return this.battles++;
  }

  playerOf(drafts: Drafts): Player {
    const rules = drafts.map((draft) => this.vocabulary.rule(draft));
    this.overhead += COSTS.player;
    return new PlanPlayer(rules, this.brief.fight, new GreedyPlayer('p1'));
  }

  /** Adds about this many of a player's decisions to the samples, and returns its mean score. */
  watch(player: Player, decisions: number): number {
    const { arena, samples } = this;
    const end = samples.recorded + decisions;
    let [battles, total] = [0, 0];
    for (; samples.recorded < end && battles < MOST_WATCHED; battles++)
      total += arena.play(player, this.freshBattle(), samples);
    return total / battles;
  }

  /** A search over the samples as they are now, in which a rule must save `price` of the stake in a battle. */
  fitter(price: number): Fitter {
    const { samples, vocabulary, stake } = this;
    const battles = samples.size / this.decisionsPerBattle;
    return new Fitter(new Evidence(samples, vocabulary), this.brief.mostRules, price * stake * battles, this.dice);
  }

  /** Counts the work that a search has done since it was last counted. */
  charge({ evidence }: Fitter): void {
    this.overhead += COSTS.cell * evidence.work;
    evidence.work = 0;
  }
}
