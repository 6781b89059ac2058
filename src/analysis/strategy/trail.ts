// The decisions of one practice battle, from which values are learnt once it is over.
import { MOST_ROWS, type Features } from './features.js';
import { logistic, type Rows, type Values } from './values.js';

/** A practice battle that takes this many decisions is given up. */
const LONGEST = 400;
/** How much of a target comes from what happened next, and not from the next position's value. */
const TRACE = 0.6;
/** An option within this much of the best logit is as good as the best. */
const AS_GOOD = 0.03;
/** Each decision costs this much of a logit. Without it a hopeless position would be worth more for every turn put off. */
const HASTE = 0.009;

export class Trail implements Rows {
  readonly rows = new Int32Array((LONGEST + 2) * MOST_ROWS);
  readonly amounts = new Float32Array(this.rows.length);
  /** By decision: where its rows begin, its first guess, and the logit of the best option not taken. */
  private readonly starts = new Int32Array(LONGEST + 3);
  private readonly guesses = new Float64Array(LONGEST + 2);
  private readonly rivals = new Float64Array(LONGEST + 2);
  /** Whether it was worse than the best, so that what followed says nothing about the decisions before it. */
  private readonly strayed = new Uint8Array(LONGEST + 2);
  /** The share of the stakes that was still there at the next decision. */
  private readonly kept = new Float64Array(LONGEST + 2);
  length = 0;

  get isFull(): boolean {
    return this.length >= LONGEST;
  }

  add(features: Features, { logits }: Values, count: number, chosen: number): void {
    const { rows, amounts } = this;
    const decision = this.length++;
    const shared = features.stays[chosen] ? features.staying : features.common;
    const offset = features.offset[chosen];
    let at = this.starts[decision];
    for (let row = 0; row < shared; row++, at++) {
      rows[at] = features.rows[row];
      amounts[at] = features.amounts[row];
    }
    for (let row = features.from[chosen], end = features.to[chosen]; row < end; row++, at++) {
      rows[at] = features.rows[row] + offset;
      amounts[at] = 1;
    }
    let rival = -Infinity;
    for (let option = 0; option < count; option++)
      if (option !== chosen && logits[option] > rival) rival = logits[option];
    this.starts[decision + 1] = at;
    this.guesses[decision] = features.guess;
    this.rivals[decision] = rival;
    this.strayed[decision] = rival > logits[chosen] + AS_GOOD ? 1 : 0;
    this.kept[decision] = 1;
  }

  /** Only this share of the stakes is left. */
  lose(share: number): void {
    if (this.length > 0) this.kept[this.length - 1] *= share;
  }

  /** Learns from the last decision back to the first, and returns what the first position now seems worth. */
  review(values: Values, outcome: number, drift: number): number {
    const { starts } = this;
    let value = outcome;
    for (let decision = this.length - 1; decision >= 0; decision--) {
      const target = (value * this.kept[decision]) / (1 + HASTE * (1 - value));
      const learnt = values.learn(this, starts[decision], starts[decision + 1], this.guesses[decision], target, drift);
      const best = Math.max(learnt, logistic(this.rivals[decision]));
      value = this.strayed[decision] ? best : Math.max(0, Math.min(1, best + TRACE * (target - learnt)));
    }
    this.length = 0;
    return value;
  }
}
