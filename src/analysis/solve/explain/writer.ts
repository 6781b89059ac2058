// Boils a strategy down to a few rules. A first list is fitted to the teacher's own battles, fitted again to the battles
// that the list itself plays, and then polished by play. One that is stuck well short of the teacher is set aside for a
// fresh start.
import type { PlanRule } from '../../plan/plan.js';
import type { Drafts } from './fit.js';
import { Polisher } from './polish.js';
import { Study, type Brief } from './study.js';

/** The changes tried in each fit of a first list, and the decisions that are then taken from its own play. */
const FITS = [60, 30, 30];
const TRIES_AT_ONCE = 10;
const FRESH_DECISIONS = 1000;
/** A first list has only rules that seem to save this much of the stake, because the samples overrate rules. */
const FIRST_RULE_PRICE = 0.04;
const FEW_RULES = 5;
/** Progress is judged by the mean of so many rounds' scores, against that of as many before. */
const WINDOW = 3;
/** As shares of the stake: a gain that counts as progress, and a gap to the teacher that is worth a fresh start. */
const PROGRESS = 0.02;
const FAR_SHORT = 0.2;

/** Below any score. */
const UNTRIED = -1;

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The best rules so far, as plain data. */
export interface Writing {
  readonly rules: readonly PlanRule[];
  /** The same rules, for another writer to go on from. */
  readonly drafts: Drafts;
  /** Their mean score in their latest battles. */
  readonly score: number;
  readonly isFinished: boolean;
}

export class PlanWriter {
  private readonly study: Study;
  private isFinished = false;
  private drafts: Drafts = [];
  /** The recent score of `drafts`. */
  private score = UNTRIED;
  /** The best of the lists that were set aside. */
  private reserve = { drafts: this.drafts, score: UNTRIED };

  constructor(brief: Brief) {
    this.study = new Study(brief);
  }

  get turns(): number {
    return this.study.turns;
  }

  get best(): Writing {
    const { vocabulary, brief } = this.study;
    const { drafts, score } =
      this.reserve.score > this.score ? this.reserve : { drafts: this.drafts, score: this.score };
    const rules = drafts.map((draft) => vocabulary.rule(draft, (slot) => brief.order[slot]));
    return { rules, drafts, score, isFinished: this.isFinished };
  }

  /** Works on the rules, pausing every few milliseconds. It ends only if they are as good as the teacher, and settled. */
  *write(from: Writing | null): Generator<void> {
    if (this.study.samples.size > 0) yield* this.search(from);
    this.isFinished = true;
  }

  private *search(from: Writing | null): Generator<void> {
    const { samples, teacherScore } = this.study;
    if (from) this.drafts = from.drafts;
    else yield* this.draft();
    // If the strategy never succeeds, play cannot tell one list from another.
    while (teacherScore > 0 && !(yield* this.polish())) {
      if (this.score > this.reserve.score) this.reserve = { drafts: this.drafts, score: this.score };
      samples.forgetPupils();
      yield* this.draft();
    }
  }

  private *draft(): Generator<void> {
    const { study } = this;
    let drafts: Drafts = [];
    let price = FIRST_RULE_PRICE;
    this.score = UNTRIED;
    for (const tries of FITS) {
      const fitter = study.fitter(price);
      for (let done = 0; done < tries; done += TRIES_AT_ONCE) {
        drafts = fitter.improve(drafts, TRIES_AT_ONCE);
        if (this.score === UNTRIED) this.drafts = drafts;
        study.charge(fitter);
        yield;
      }
      const score = study.watch(study.playerOf(drafts), FRESH_DECISIONS);
      if (score >= this.score) [this.score, this.drafts] = [score, drafts];
      // A teacher that can recover from any one slip sees little harm in each, so a short list that fails needs more rules.
      if (drafts.length < FEW_RULES && study.teacherScore - score > FAR_SHORT * study.stake) price /= 8;
    }
  }

  /** Returns true when the rules are finished, and false when they are stuck. */
  private *polish(): Generator<void, boolean> {
    const { teacherScore, stake } = this.study;
    const polisher = new Polisher(this.study, this.drafts);
    const { scores } = polisher;
    for (let idle = 0; ;) {
      const { kept } = polisher;
      for (const pause of polisher.round()) {
        [this.drafts, this.score] = [polisher.drafts, mean(scores.slice(-WINDOW))];
        yield pause;
      }
      idle = polisher.kept > kept ? 0 : idle + 1;
      const gap = (teacherScore - this.score) / stake;
      if (idle >= WINDOW && gap < PROGRESS) return true;
      const gain = (this.score - mean(scores.slice(-2 * WINDOW, -WINDOW))) / stake;
      if (scores.length >= 2 * WINDOW && gain < PROGRESS && gap > FAR_SHORT) return false;
    }
  }
}
