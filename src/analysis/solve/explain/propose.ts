// Finds the rules that would save most if added to a list. The saving of every rule with one condition is read from
// histograms, which one pass over the samples fills; the best few are then given a second condition.
import { SEATS, type Evidence, type Verdicts } from './evidence.js';
import { IMPOSSIBLE } from './samples.js';
import { ANYONE, Column, isSound, NOBODY, type Draft, type Limit } from './vocabulary.js';

interface Proposal {
  readonly draft: Draft;
  readonly saving: number;
}

/** So many rules are proposed without a condition, and so many with. */
const MOST_PLAIN = 2;
const MOST_LIMITED = 3;
const MOST_LIMITS = 2;
/** A later condition must beat an earlier one by more than rounding could. */
const ROUNDING = 1.0001;

function keepBest(best: Proposal[], proposal: Proposal, most: number): void {
  const place = best.findIndex(({ saving }) => saving < proposal.saving);
  best.splice(place < 0 ? best.length : place, 0, proposal);
  best.length = Math.min(best.length, most);
}

export class Proposer {
  /** The savings by meeting, column and bin. After the last bin comes that of all the meeting's rows. */
  private readonly table: Float32Array;
  /** The savings of one step by bin, laid out in the same way. */
  private readonly line: Float64Array;

  constructor(
    private readonly evidence: Evidence,
    /** What one condition must save to be worth reading. */
    private readonly limitPrice: number,
  ) {
    const { columns } = evidence.vocabulary;
    this.table = new Float32Array(SEATS * SEATS * columns * (evidence.bins + 1));
    this.line = new Float64Array(evidence.bins + 1);
  }

  /** The most promising rules about the foes of one name, for a place in the list that `verdicts` judges. */
  propose(verdicts: Verdicts, place: number, foe: number): Draft[] {
    const { foes, moves, columns } = this.evidence.vocabulary;
    const meetings = [...this.evidence.meetings.keys()].filter(
      (meeting) => foes[foe].slots & (1 << (meeting % SEATS)) && this.tabulate(verdicts, place, meeting),
    );
    const plain: Proposal[] = [];
    const limited: Proposal[] = [];
    const consider = (who: number, column: number, user: number): void => {
      const draft: Draft = { who, foe, limits: [], column, user };
      if (!this.gather(draft, meetings)) return;
      const saving = this.line[this.evidence.bins];
      if (saving > 0 && isSound(draft)) keepBest(plain, { draft, saving }, MOST_PLAIN);
      const best = who === NOBODY ? null : this.limit(draft);
      if (best) keepBest(limited, best, MOST_LIMITED);
    };
    for (const who of new Set(meetings.map((meeting) => Math.floor(meeting / SEATS))))
      for (let column = 0; column < columns; column++) consider(who, column, ANYONE);
    for (let column = Column.Attack; column < columns; column++) consider(ANYONE, column, ANYONE);
    for (const user of moves.keys())
      for (let column = 0; column <= Column.Attack; column++)
        if (column === Column.Attack || column < moves[user].length) consider(ANYONE, column, user);
    const refined = limited.flatMap(({ draft, saving }) => {
      const narrower = this.narrow(draft, verdicts, place);
      return narrower && narrower.saving > saving + this.limitPrice ? [draft, narrower.draft] : [draft];
    });
    return [...plain.map(({ draft }) => draft), ...refined];
  }

  /** The draft with the one further condition that saves most. */
  narrow(draft: Draft, { deciders, costs: current }: Verdicts, place: number): Proposal | null {
    if (draft.limits.length >= MOST_LIMITS || draft.who === NOBODY) return null;
    const { evidence, line } = this;
    const { unusual, unusualFrom, decisions, bins } = evidence;
    const { rows, costs } = evidence.cover(draft);
    line.fill(0);
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      const saving = current[decisions[row]] - costs[i];
      if (saving === 0 || deciders[decisions[row]] < place) continue;
      line[bins] += saving;
      for (let at = unusualFrom[row]; at < unusualFrom[row + 1]; at++) line[unusual[at]] += saving;
    }
    evidence.work += 10 * rows.length;
    return this.limit(draft);
  }

  /** Fills one meeting's part of the table. False if none of its rows is still open at this place. */
  private tabulate({ deciders, costs: current }: Verdicts, place: number, meeting: number): boolean {
    const { evidence, table } = this;
    const { unusual, unusualFrom, decisions, bins } = evidence;
    const { costs } = evidence.samples;
    const { columns } = evidence.vocabulary;
    const base = meeting * columns * (bins + 1);
    let cells = 0;
    table.fill(0, base, base + columns * (bins + 1));
    for (const row of evidence.meetings[meeting]) {
      if (deciders[decisions[row]] < place) continue;
      const from = unusualFrom[row];
      const to = unusualFrom[row + 1];
      for (let column = 0, first = base; column < columns; column++, first += bins + 1) {
        const cost = costs[row * columns + column];
        const saving = current[decisions[row]] - cost;
        if (cost === IMPOSSIBLE || saving === 0) continue;
        table[first + bins] += saving;
        for (let at = from; at < to; at++) table[first + unusual[at]] += saving;
        cells += to - from + 2;
      }
    }
    evidence.work += cells;
    return cells > 0;
  }

  /** Adds up a draft's savings in `line`. False if it would change nothing. */
  private gather({ who, column, user }: Draft, meetings: readonly number[]): boolean {
    const { evidence, table, line } = this;
    const { bins } = evidence;
    let changes = false;
    line.fill(0);
    for (const meeting of meetings) {
      const out = Math.floor(meeting / SEATS);
      if (who !== ANYONE && who !== out) continue;
      const taken = user === ANYONE || user === out ? column : Column.Switch + user;
      const first = (meeting * evidence.vocabulary.columns + taken) * (bins + 1);
      if (table[first + bins] === 0) continue;
      changes = true;
      for (let bin = 0; bin <= bins; bin++) line[bin] += table[first + bin];
      evidence.work += bins;
    }
    return changes;
  }

  /** The draft with the condition that keeps most of the savings in `line`. */
  private limit(draft: Draft): Proposal | null {
    const { evidence, line } = this;
    const all = line[evidence.bins];
    const newcomer = draft.user === ANYONE ? draft.column - Column.Switch : draft.user;
    let best: Limit | null = null;
    let most = 0;
    for (const { reading, levels, bins } of evidence.spreads) {
      const { member } = evidence.vocabulary.readings[reading];
      if (member >= 0 && member !== newcomer) continue;
      let usual = all;
      for (const bin of bins) if (bin >= 0) usual -= line[bin];
      let below = 0;
      for (let i = 1; i < bins.length; i++) {
        below += bins[i - 1] < 0 ? usual : line[bins[i - 1]];
        const saving = Math.max(below, all - below);
        if (saving <= most * ROUNDING) continue;
        most = saving;
        best = { reading, isBelow: saving === below, level: levels[i - 1] + 1 };
      }
    }
    evidence.work += 4 * evidence.bins;
    return best && { draft: { ...draft, limits: [...draft.limits, best] }, saving: most };
  }
}
