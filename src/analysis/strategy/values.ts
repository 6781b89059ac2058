// What each option is worth: a logistic model over the rows of `Features`, learnt by a Kalman filter with one variance
// for each weight. A row that is seldom seen moves quickly and a familiar one slowly, and the variances tell a learner
// which options it has yet to try.
import { ROWS, type Features } from './features.js';
import { MOST_OPTIONS } from './menu.js';

/** A weight and then its variance, for each row. */
export type Table = Float32Array;

const FIRST_VARIANCE = 0.3;
/** How noisy a target is taken to be, where the value is a half. It is less towards 0 and 1. */
const NOISE = 0.45;
/** Keeps a value near 0 or 1 from being taken as certain. */
const LEAST_SLOPE = 0.0005;
/** The most that one target moves a logit. */
const LONGEST_STEP = 1.5;
const LARGEST_LOGIT = 30;

export function blankTable(): Table {
  const table = new Float32Array(2 * ROWS);
  for (let at = 1; at < table.length; at += 2) table[at] = FIRST_VARIANCE;
  return table;
}

/** By squaring, and not `Math.exp`, whose last bit differs between engines and would change what a seed learns. */
export function logistic(logit: number): number {
  let power = 1 - Math.max(Math.min(logit, LARGEST_LOGIT), -LARGEST_LOGIT) / 1024;
  for (let squarings = 0; squarings < 10; squarings++) power *= power;
  return 1 / (1 + power);
}

/** The rows of one decision, with how much each counts. */
export interface Rows {
  readonly rows: Int32Array;
  readonly amounts: Float32Array;
}

export class Values {
  /** By option, after `rate`: its value as a logit, and the variance of its own rows. */
  readonly logits = new Float64Array(MOST_OPTIONS);
  readonly variances = new Float64Array(MOST_OPTIONS);

  constructor(private readonly table: Table) {}

  isBlank(row: number): boolean {
    return this.table[2 * row] === 0;
  }

  /** Gives a row its first weight, unless it has one. */
  prime(row: number, weight: number): void {
    if (this.isBlank(row)) this.table[2 * row] = weight || 1e-6;
  }

  rate(features: Features, count: number): void {
    const { table, logits, variances } = this;
    const { rows, amounts, from, to, offset, stays } = features;
    let common = features.guess;
    let row = 0;
    for (; row < features.common; row++) common += table[2 * rows[row]] * amounts[row];
    let staying = common;
    for (; row < features.staying; row++) staying += table[2 * rows[row]] * amounts[row];
    for (let option = 0; option < count; option++) {
      let logit = stays[option] ? staying : common;
      let variance = 0;
      const shift = offset[option];
      for (let own = from[option], end = to[option]; own < end; own++) {
        const at = 2 * (rows[own] + shift);
        logit += table[at];
        variance += table[at + 1];
      }
      logits[option] = logit;
      variances[option] = variance;
    }
  }

  /**
   * The best option after `rate`, counting each as `hope` standard deviations better than it seems, and as up to
   * `jitter` better still by the bits of `luck`.
   */
  best(count: number, hope: number, jitter = 0, luck = 0): number {
    const { logits, variances } = this;
    let best = 0;
    let top = -Infinity;
    for (let option = 0; option < count; option++) {
      const score = logits[option] + hope * Math.sqrt(variances[option]) + (jitter * (luck >>> 24)) / 256;
      luck = Math.imul(luck, 0x2c9277b5);
      if (score > top) {
        top = score;
        best = option;
      }
    }
    return best;
  }

  /**
   * Moves the value that a range of rows gives towards `target`, and returns the new value. No variance falls below
   * the root of `drift`, since what an option is worth changes as the strategy does.
   */
  learn({ rows, amounts }: Rows, from: number, to: number, guess: number, target: number, drift: number): number {
    const { table } = this;
    let logit = guess;
    let variance = 0;
    for (let row = from; row < to; row++) {
      const at = 2 * rows[row];
      const amount = amounts[row];
      logit += table[at] * amount;
      variance += table[at + 1] * amount * amount;
    }
    const value = logistic(logit);
    const slope = value * (1 - value) + LEAST_SLOPE;
    const noise = NOISE * Math.sqrt(4 * slope);
    const gain = 1 / (slope * variance + noise);
    const step = Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, (target - value) * gain * variance));
    const share = step / variance;
    const shrink = slope * gain;
    for (let row = from; row < to; row++) {
      const at = 2 * rows[row];
      const pull = table[at + 1] * amounts[row];
      table[at] += pull * share;
      table[at + 1] += (drift - pull * pull) * shrink;
    }
    return logistic(logit + step);
  }
}

/** Joins what several learners made of one table. Each weight's changes are averaged, the larger counting for more. */
export function mergeTables(parent: Table, tables: readonly Table[]): Table {
  const merged = parent.slice();
  for (let at = 0; at < parent.length; at += 2) {
    let sum = 0;
    let size = 0;
    for (let lane = 0; lane < tables.length; lane++) {
      const change = tables[lane][at] - parent[at];
      if (change === 0) continue;
      const variance = tables[lane][at + 1];
      merged[at + 1] = size === 0 ? variance : Math.min(merged[at + 1], variance);
      sum += change * Math.abs(change);
      size += Math.abs(change);
    }
    if (size > 0) merged[at] += sum / size;
  }
  return merged;
}
