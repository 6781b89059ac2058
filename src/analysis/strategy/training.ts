// Shares a fight's training out in rounds of lessons. A learner can settle on a poor strategy, so with enough time the
// first half goes to several that start apart, and the second to the best of them, on every thread.
import { seedFor } from '../../core/generator.js';
import { bestLead, nothingLearnt, type Learnt } from './learner.js';
import type { Assignment, Report } from './lesson.js';
import type { Problem } from './problem.js';
import { mergeTables } from './values.js';

/** Either a number of turns, which gives the same result every time, or a time on the clock of `Date.now`. */
export interface Allowance {
  readonly turns: number;
  readonly deadline: number;
}

/** A lesson is kept this short so that progress shows and a stop is quick. The first are shorter still. */
const LESSON_TURNS = 50_000;
const LESSON_MILLISECONDS = 200;
const FIRST_LESSON = 0.25;
/** About what one thread plays, for judging how many starts a time has room for. */
const TURNS_A_MILLISECOND = 200;
/** There is a start for each so many turns of training. Lanes grow as the root of the turns, and steady the learning. */
const TURNS_A_START = 1_500_000;
const TURNS_A_LANE = 250_000;
const MOST_STARTS = 12;
const MOST_LANES = 16;
const HEATS = 0.5;

function counted(turns: number, each: number, most: number): number {
  return Math.max(1, Math.min(Math.floor(turns / each), most));
}

/** Joins what several lanes made of one learner's values. */
function merged({ table, leads }: Learnt, lanes: readonly Learnt[]): Learnt {
  if (lanes.length === 1) return lanes[0];
  return {
    table: mergeTables(
      table,
      lanes.map((lane) => lane.table),
    ),
    leads: leads.map((before, lead) => {
      const tries = lanes.map((lane) => lane.leads[lead]);
      const added = tries.reduce((sum, { plays }) => sum + plays - before.plays, 0);
      const total = tries.reduce((sum, { plays, value }) => sum + (plays - before.plays) * value, 0);
      return added === 0 ? before : { value: total / added, plays: before.plays + added };
    }),
  };
}

function highest<T>(items: readonly T[], measure: (item: T) => number): T {
  return items.reduce((best, item) => (measure(item) > measure(best) ? item : best));
}

export class Training {
  /** From 0 to 1. */
  progress = 0;
  private contenders: Learnt[];
  private readonly lanes: number;
  private round = 0;
  private readonly began = Date.now();

  /** With a set effort, nothing but the speed depends on `threads`. */
  constructor(
    private readonly problem: Problem,
    private readonly allowance: Allowance,
    private readonly threads: number,
    private readonly seed: number,
  ) {
    const turns = this.isTimed ? (allowance.deadline - this.began) * TURNS_A_MILLISECOND * threads : allowance.turns;
    // A timed round keeps every thread busy.
    const evened = (count: number): number =>
      this.isTimed ? Math.max(Math.round(count / threads), 1) * threads : count;
    const starts = counted(turns, TURNS_A_START, MOST_STARTS);
    this.contenders = Array.from({ length: starts > 1 ? evened(starts) : 1 }, () => nothingLearnt(problem));
    this.lanes = evened(Math.ceil(Math.sqrt(counted(turns, TURNS_A_LANE, MOST_LANES ** 2))));
  }

  get isOver(): boolean {
    return this.progress >= 1;
  }

  /** The best so far. */
  get learnt(): Learnt {
    return highest(this.contenders, (learnt) => learnt.leads[bestLead(learnt)].value);
  }

  private get isTimed(): boolean {
    return this.allowance.deadline !== Infinity;
  }

  /** The next round: a lesson for each start, or for each lane of the one that is left. */
  assignments(): Assignment[] {
    const { problem, contenders, lanes, progress: from, round } = this;
    const isHeat = contenders.length > 1;
    const copies = (learnt: Learnt): Learnt[] =>
      lanes === 1 ? [learnt] : Array.from({ length: lanes }, () => ({ ...learnt, table: learnt.table.slice() }));
    const learners = isHeat ? contenders : copies(contenders[0]);
    const limit = isHeat ? HEATS : 1;
    const length = this.advance(learners.length, limit);
    const trial =
      this.progress < limit
        ? round >= 2 && (round & (round - 1)) === 0
          ? 'perfection'
          : null
        : isHeat
          ? 'score'
          : null;
    return learners.map((learnt, lane) => ({
      problem,
      learnt,
      lesson: { seed: seedFor(seedFor(this.seed, round), lane), ...length, progress: [from, this.progress] },
      trial: trial && { kind: trial, seed: seedFor(~this.seed, round) },
    }));
  }

  accept(reports: readonly Report[]): void {
    const { contenders } = this;
    const perfect = reports.find(({ isPerfect }) => isPerfect);
    this.round++;
    if (perfect) this.progress = 1;
    if (perfect) this.contenders = [perfect];
    else if (contenders.length === 1) this.contenders = [merged(contenders[0], reports)];
    else this.contenders = this.progress < HEATS ? [...reports] : [highest(reports, ({ score }) => score)];
  }

  /** Moves on by one round of so many lessons, no further than `limit`, and returns how long each is. */
  private advance(lessons: number, limit: number): { turns: number; milliseconds: number } {
    const { allowance, began } = this;
    const size = Math.min(FIRST_LESSON * 2 ** this.round, 1);
    if (!this.isTimed) {
      const left = Math.ceil((allowance.turns * (limit - this.progress)) / lessons);
      const turns = Math.min(size * LESSON_TURNS, left);
      this.progress = turns === left ? limit : this.progress + (turns * lessons) / allowance.turns;
      return { turns, milliseconds: Infinity };
    }
    const waves = Math.ceil(lessons / this.threads);
    const whole = allowance.deadline - began;
    const left = (began + limit * whole - Date.now()) / waves;
    const milliseconds = Math.max(Math.min(size * LESSON_MILLISECONDS, left), 1);
    this.progress = milliseconds >= left ? limit : (Date.now() - began + waves * milliseconds) / whole;
    return { turns: Infinity, milliseconds };
  }
}
