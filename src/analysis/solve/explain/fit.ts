// A local search for the short list of rules that costs least over the samples.
import type { Dice } from '../../players/dice.js';
import { Verdicts, type Evidence } from './evidence.js';
import { Proposer } from './propose.js';
import { ANY_FOE, isSamePurpose, isSound, rankOf, type Draft } from './vocabulary.js';

export type Drafts = readonly Draft[];

/** A condition counts for this much of a rule in a list's length. */
const LIMIT_LENGTH = 0.4;

export function lengthOf(drafts: Drafts): number {
  return drafts.reduce((length, { limits }) => length + 1 + LIMIT_LENGTH * limits.length, 0);
}

export class Fitter {
  private readonly proposer: Proposer;
  private readonly verdicts: Verdicts;

  constructor(
    readonly evidence: Evidence,
    private readonly mostRules: number,
    /** What a rule must save over all the samples to be worth reading. */
    private readonly rulePrice: number,
    private readonly dice: Dice,
  ) {
    this.proposer = new Proposer(evidence, rulePrice * LIMIT_LENGTH);
    this.verdicts = new Verdicts(evidence.samples.size);
  }

  /** Tries some changes in turn, and keeps those that cost less over the samples. */
  improve(drafts: Drafts, tries: number): Drafts {
    let best = this.prune(drafts, this.rulePrice);
    for (let i = 0; i < tries; i++) {
      const other = this.prune(
        this.vary(best.drafts, () => true),
        this.rulePrice,
      );
      if (other.cost < best.cost) best = other;
    }
    return best.drafts;
  }

  /** One change that the samples suggest, with a rule that `isNew` allows. */
  suggest(drafts: Drafts, isNew: (draft: Draft) => boolean): Drafts {
    const changed = this.vary(drafts, isNew);
    return changed.length > this.mostRules ? this.prune(changed, -Infinity).drafts : changed;
  }

  /** Perhaps takes a rule out, and puts in the best that can be found near a place. */
  private vary(drafts: Drafts, isAllowed: (draft: Draft) => boolean): Drafts {
    const { dice, evidence, proposer } = this;
    const place = dice.below(3) === 0 ? 0 : dice.below(drafts.length + 1);
    const removed = dice.below(2) === 0 ? drafts.at(place) : undefined;
    const rest = drafts.filter((draft) => draft !== removed);
    const foe = removed && dice.below(4) > 0 ? removed.foe : this.pickFoe(drafts);
    const candidates = proposer.propose(evidence.judge(rest, this.verdicts), place, foe);
    if (removed) candidates.push(...this.relatives(removed, place));
    let best = rest;
    let most = 0;
    for (const draft of candidates.filter(isAllowed)) {
      const [at, saving] = this.bestPlace(draft, rest);
      if (saving <= most) continue;
      most = saving;
      best = rest.toSpliced(at, 0, draft).filter((other) => other === draft || !isSamePurpose(other, draft));
    }
    return best;
  }

  /** A name for the foe in one of the decisions that cost most, or now and then for every foe. */
  private pickFoe(drafts: Drafts): number {
    const { dice, evidence } = this;
    const { samples, vocabulary } = evidence;
    if (dice.below(6) === 0) return ANY_FOE;
    const { costs } = evidence.judge(drafts, this.verdicts);
    let worst = dice.below(samples.size);
    for (let i = 0; i < 3; i++) {
      const other = dice.below(samples.size);
      if (costs[other] > costs[worst]) worst = other;
    }
    const slot = samples.foes[worst * samples.views + dice.below(Math.min(samples.views, 2))];
    const names = [...vocabulary.foes.keys()].filter(
      (foe) => foe !== ANY_FOE && slot >= 0 && vocabulary.foes[foe].slots & (1 << slot),
    );
    return names.length > 0 ? dice.pick(names) : ANY_FOE;
  }

  /** A rule for every foe, with a condition fewer, and with one chosen afresh. */
  private relatives(draft: Draft, place: number): Draft[] {
    const looser = draft.limits.map((_, index) => ({ ...draft, limits: draft.limits.toSpliced(index, 1) }));
    const narrower = [draft, ...looser].flatMap((one) => this.proposer.narrow(one, this.verdicts, place)?.draft ?? []);
    const isOfFoe = draft.limits.some(({ reading }) => this.evidence.vocabulary.readings[reading].isOfFoe);
    const wider = isOfFoe && this.evidence.vocabulary.isDoubles ? [] : [{ ...draft, foe: ANY_FOE }];
    return [draft, ...looser, ...narrower, ...wider].filter(isSound);
  }

  /** Where the language lets a rule stand and it saves most, with that saving less its price. */
  private bestPlace(draft: Draft, drafts: Drafts): [place: number, saving: number] {
    const { vocabulary } = this.evidence;
    const { deciders, costs } = this.verdicts;
    const cover = this.evidence.cover(draft);
    const { decisions } = this.evidence;
    const savings = new Float64Array(drafts.length + 1);
    for (let i = 0; i < cover.rows.length; i++) {
      const decision = decisions[cover.rows[i]];
      savings[deciders[decision]] += costs[decision] - cover.costs[i];
    }
    this.evidence.work += 2 * cover.rows.length;
    const rank = rankOf(draft, vocabulary);
    let best: [number, number] = [0, -Infinity];
    let saving = -this.rulePrice * lengthOf([draft]);
    for (let place = drafts.length; place >= 0; place--) {
      saving += savings[place];
      if (place > 0 && rankOf(drafts[place - 1], vocabulary) > rank) continue;
      if (place < drafts.length && rankOf(drafts[place], vocabulary) < rank) break;
      if (saving > best[1]) best = [place, saving];
    }
    return best;
  }

  /** Drops the rules that are worth least, while there are too many or one is not worth `price`. */
  private prune(drafts: Drafts, price: number): { drafts: Drafts; cost: number } {
    const { worths, total } = this.evidence.judge(drafts, this.verdicts);
    const rates = drafts.map((draft, index) => worths[index] / lengthOf([draft]));
    const least = Math.min(...rates);
    if (least < price || drafts.length > this.mostRules)
      return this.prune(drafts.toSpliced(rates.indexOf(least), 1), price);
    return { drafts, cost: total + this.rulePrice * lengthOf(drafts) };
  }
}
