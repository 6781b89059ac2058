// Shares a fight's training out in rounds, each of one lesson for every lane, and joins what the lanes have learnt.
import { seedFor } from '../../core/generator.js';
import { nothingLearnt, type Learnt, type Lesson } from './learner.js';
import type { Problem } from './problem.js';
import { mergeTables } from './values.js';

/** Either a number of turns, which gives the same result every time, or a time on the clock of `Date.now`. */
export interface Allowance {
  readonly turns: number;
  readonly deadline: number;
}

/** A lesson is kept this short so that progress shows and a stop is quick. The first are shorter still. */
const LESSON_TURNS = 60_000;
const LESSON_MILLISECONDS = 300;
const FIRST_LESSON = 0.25;

export class Training {
  learnt: Learnt;
  /** From 0 to 1. */
  progress = 0;
  /** The turns played so far. */
  turns = 0;
  private round = 0;
  private readonly began = Date.now();

  constructor(
    problem: Problem,
    private readonly allowance: Allowance,
    private readonly lanes: number,
    private readonly seed: number,
    learnt: Learnt = nothingLearnt(problem),
  ) {
    this.learnt = learnt;
  }

  get isOver(): boolean {
    return this.progress >= 1;
  }

  /** The next round: a lesson for each lane, with the table that it may change. */
  lessons(): { learnt: Learnt; lesson: Lesson }[] {
    const { allowance, lanes, learnt, began, progress } = this;
    const size = Math.min(FIRST_LESSON * 2 ** this.round, 1);
    const isTimed = allowance.deadline !== Infinity;
    const deadline = isTimed ? Math.min(Date.now() + size * LESSON_MILLISECONDS, allowance.deadline) : Infinity;
    const turns = Math.ceil(Math.min(size * LESSON_TURNS, (allowance.turns * (1 - progress)) / lanes));
    const end = Math.max(
      progress + (turns * lanes) / allowance.turns,
      isTimed ? (deadline - began) / (allowance.deadline - began) : 0,
    );
    this.progress = end > 0 ? Math.min(end, 1) : 1;
    return Array.from({ length: lanes }, (_, lane) => ({
      learnt: lanes === 1 ? learnt : { ...learnt, table: learnt.table.slice() },
      lesson: {
        seed: seedFor(seedFor(this.seed, this.round), lane),
        turns,
        deadline,
        progress: [progress, this.progress],
      },
    }));
  }

  accept(results: readonly (Learnt & { turns: number })[]): void {
    const { table, leads } = this.learnt;
    this.round++;
    this.turns += results.reduce((sum, { turns }) => sum + turns, 0);
    this.learnt = {
      table:
        results.length === 1
          ? results[0].table
          : mergeTables(
              table,
              results.map((result) => result.table),
            ),
      leads: leads.map((before, lead) => {
        const tries = results.map((result) => result.leads[lead]);
        const added = tries.reduce((sum, { plays }) => sum + plays - before.plays, 0);
        const total = tries.reduce((sum, { plays, value }) => sum + (plays - before.plays) * value, 0);
        return added === 0 ? before : { value: total / added, plays: before.plays + added };
      }),
    };
  }
}
