// The samples, indexed to say quickly what a list of rules would cost over them.
import { IMPOSSIBLE, type Samples } from './samples.js';
import { ANYONE, Column, NOBODY, type Draft, type Vocabulary } from './vocabulary.js';

/** Slots, with `NOBODY`. */
export const SEATS = NOBODY + 1;

/** The rows by which a rule would decide, and what each choice would cost. */
export interface Cover {
  readonly rows: Int32Array;
  readonly costs: Float32Array;
}

/** A reading that is not always at its usual level. */
export interface Spread {
  readonly reading: number;
  /** The levels that occur, in order, and the bin of each. The usual level has none, and is given -1. */
  readonly levels: readonly number[];
  readonly bins: readonly number[];
}

/** How a list of rules decides every sample. */
export class Verdicts {
  /** By decision: the index of the rule that makes it, or the list's length if none does. */
  readonly deciders: Uint8Array;
  readonly costs: Float32Array;
  /** By rule: how much more the list would cost without it. */
  worths: number[] = [];
  total = 0;

  constructor(size: number) {
    this.deciders = new Uint8Array(size);
    this.costs = new Float32Array(size);
  }
}

/** More than any reading has. */
const LEVELS = 16;

/** It holds good until more samples are recorded. */
export class Evidence {
  /** Cells looked at so far, as a measure of effort. */
  work = 0;
  /** The rows for each meeting, at `out * SEATS + foe`. */
  readonly meetings: readonly number[][] = Array.from({ length: SEATS * SEATS }, () => []);
  /** By row. */
  readonly decisions: Int32Array;
  /** A bin is one unusual level of one reading. */
  readonly bins: number;
  readonly spreads: readonly Spread[];
  /** Each row's bins, from `unusualFrom[row]` to that of the next row. */
  readonly unusual: Uint16Array;
  readonly unusualFrom: Int32Array;
  private readonly covers = new WeakMap<Draft, Cover>();
  private readonly scratch: Cover;
  private readonly seconds: Float32Array;

  constructor(
    readonly samples: Samples,
    readonly vocabulary: Vocabulary,
  ) {
    const { levels, foes, outs, views } = samples;
    const rows = samples.size * views;
    const usual = Uint8Array.from(vocabulary.readings, (reading) => reading.usual);
    const binOf = new Int16Array(usual.length * LEVELS).fill(-1);
    const unusual: number[] = [];
    let bins = 0;
    this.decisions = new Int32Array(rows);
    this.unusualFrom = new Int32Array(rows + 1);
    for (let row = 0; row < rows; this.unusualFrom[++row] = unusual.length) {
      if (foes[row] < 0) continue;
      this.decisions[row] = row / views;
      this.meetings[outs[this.decisions[row]] * SEATS + foes[row]].push(row);
      for (let reading = 0, at = row * usual.length; reading < usual.length; reading++, at++) {
        if (levels[at] === usual[reading]) continue;
        const cell = reading * LEVELS + levels[at];
        if (binOf[cell] < 0) binOf[cell] = bins++;
        unusual.push(binOf[cell]);
      }
    }
    this.bins = bins;
    this.unusual = Uint16Array.from(unusual);
    this.spreads = [...usual.keys()].flatMap((reading) => {
      const binAt = (level: number): number => binOf[reading * LEVELS + level];
      const seen = [...Array(LEVELS).keys()].filter((level) => level === usual[reading] || binAt(level) >= 0);
      return seen.length > 1 ? [{ reading, levels: seen, bins: seen.map(binAt) }] : [];
    });
    this.scratch = { rows: new Int32Array(rows), costs: new Float32Array(rows) };
    this.seconds = new Float32Array(samples.size);
    this.work += 2 * rows * usual.length;
  }

  cover(draft: Draft): Cover {
    let cover = this.covers.get(draft);
    if (!cover) this.covers.set(draft, (cover = this.findCover(draft)));
    return cover;
  }

  /** Fills in `verdicts` for a list, and returns it. */
  judge(drafts: readonly Draft[], verdicts: Verdicts): Verdicts {
    const { deciders, costs } = verdicts;
    const { seconds, decisions } = this;
    deciders.fill(drafts.length);
    costs.set(this.samples.openCosts.subarray(0, costs.length));
    for (let index = drafts.length - 1; index >= 0; index--) {
      const { rows, costs: own } = this.cover(drafts[index]);
      for (let i = 0; i < rows.length; i++) {
        const decision = decisions[rows[i]];
        if (deciders[decision] === index) continue;
        seconds[decision] = costs[decision];
        costs[decision] = own[i];
        deciders[decision] = index;
      }
      this.work += 2 * rows.length;
    }
    const worths = new Float64Array(drafts.length + 1);
    let total = 0;
    for (let decision = 0; decision < costs.length; decision++) {
      total += costs[decision];
      worths[deciders[decision]] += seconds[decision] - costs[decision];
    }
    this.work += 2 * costs.length;
    verdicts.worths = [...worths.subarray(0, drafts.length)];
    verdicts.total = total;
    return verdicts;
  }

  private findCover({ who, foe, limits, column, user }: Draft): Cover {
    const { levels, costs } = this.samples;
    const { columns, readings, foes } = this.vocabulary;
    const { scratch } = this;
    let count = 0;
    for (let meeting = 0; meeting < SEATS * SEATS; meeting++) {
      const out = Math.floor(meeting / SEATS);
      if ((who !== ANYONE && who !== out) || (foes[foe].slots & (1 << (meeting % SEATS))) === 0) continue;
      const rows = this.meetings[meeting];
      const taken = user === ANYONE || user === out ? column : Column.Switch + user;
      this.work += 4 * rows.length;
      for (const row of rows) {
        const cost = costs[row * columns + taken];
        let holds = cost !== IMPOSSIBLE;
        for (let i = 0; holds && i < limits.length; i++)
          holds = levels[row * readings.length + limits[i].reading] < limits[i].level === limits[i].isBelow;
        if (!holds) continue;
        scratch.rows[count] = row;
        scratch.costs[count++] = cost;
      }
    }
    return { rows: scratch.rows.slice(0, count), costs: scratch.costs.slice(0, count) };
  }
}
