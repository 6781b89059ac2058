// Improves a list of rules by play. A change is kept only if it does better: both lists are played on from the
// positions where they first differ, with the same luck.
import type { Player } from '../../players/player.js';
import { Verdicts, type Evidence } from './evidence.js';
import { lengthOf, type Drafts, type Fitter } from './fit.js';
import { adjusted, simplified } from './mutate.js';
import type { Study } from './study.js';
import type { Draft } from './vocabulary.js';

/** A round takes so many fresh decisions, and then tries so many changes. */
const FRESH_DECISIONS = 2000;
const CHANGES = 15;
/** The shares of the changes that are blind. The samples suggest the rest. */
const SIMPLIFYING = 0.25;
const ADJUSTING = 0.15;
/** What a rule must gain in a battle, as a share of the stake. */
const RULE_PRICE = 0.003;
/** A change that failed gets another chance once this many others have been kept. */
const TENURE = 4;
/** A trial ends when the gain is this many standard errors above or below nothing, or else after `pairs`. */
const TRIAL = { pairs: 60, keep: 2, drop: -1, dropAtEnd: 0.7 };

function keyOf(draft: Draft): string {
  return JSON.stringify(draft);
}

export class Polisher {
  /** The changes that have been kept. */
  kept = 0;
  /** The rules' mean score as each round began. */
  readonly scores: number[] = [];
  private player: Player;
  /** Each change that has been tried, with how many had been kept by then. */
  private readonly tried = new Map<string, number>();

  constructor(
    private readonly study: Study,
    public drafts: Drafts,
  ) {
    this.player = study.playerOf(drafts);
  }

  *round(): Generator<void> {
    const { study } = this;
    const score = study.watch(this.player, FRESH_DECISIONS);
    this.scores.push(score);
    // Rules that seldom get far cannot show what their later rules are worth, so those are tried in the teacher's battles.
    const isLagging = score < study.teacherScore / 2;
    // Rules that score little have little to lose, and must not be dropped just for that.
    const rulePrice = RULE_PRICE * study.stake * Math.max(Math.min(score / study.teacherScore, 1), 0.1);
    const fitter = study.fitter(RULE_PRICE);
    for (let tries = 0; tries < CHANGES; tries++) {
      const changed = this.change(fitter);
      if (this.isNew(changed)) this.weigh(changed, this.forks(fitter.evidence, changed, isLagging), rulePrice);
      study.charge(fitter);
      yield;
    }
  }

  private change(fitter: Fitter): Drafts {
    const { drafts } = this;
    const { dice, vocabulary } = this.study;
    const roll = drafts.length === 0 ? 1 : dice.unit();
    if (roll < SIMPLIFYING) return simplified(drafts, vocabulary, dice);
    if (roll < SIMPLIFYING + ADJUSTING) return adjusted(drafts, vocabulary, dice);
    const present = drafts.map(keyOf);
    return fitter.suggest(drafts, (draft) => !present.includes(keyOf(draft)) && !this.wasTried(keyOf(draft)));
  }

  private wasTried(key: string): boolean {
    return this.kept - (this.tried.get(key) ?? -Infinity) < TENURE;
  }

  /** Notes a change as tried, and says whether it had not been. */
  private isNew(changed: Drafts): boolean {
    const added = changed.find((draft) => !this.drafts.includes(draft));
    const removed = this.drafts.filter((draft) => !changed.includes(draft));
    const key = added ? keyOf(added) : `without ${removed.map(keyOf).join()}`;
    if (this.wasTried(key)) return false;
    this.tried.set(key, this.kept);
    return true;
  }

  /** The first decision of each sampled battle that a change alters, and the share of battles that have one. */
  private forks(evidence: Evidence, changed: Drafts, inTeachers: boolean): Forks {
    const { size, teachers, battles } = this.study.samples;
    const [now, then] = [this.drafts, changed].map((drafts) => evidence.judge(drafts, new Verdicts(size)).costs);
    const decisions: number[] = [];
    let count = 0;
    let isForked = false;
    for (let decision = inTeachers ? 0 : teachers; decision < size; decision++) {
      if (count === 0 || battles[decision] !== battles[decision - 1]) [count, isForked] = [count + 1, false];
      if (isForked || now[decision] === then[decision]) continue;
      isForked = true;
      decisions.push(decision);
    }
    return { decisions, share: decisions.length / Math.max(count, 1) };
  }

  private weigh(changed: Drafts, { decisions, share }: Forks, rulePrice: number): void {
    const price = rulePrice * (lengthOf(changed) - lengthOf(this.drafts));
    const rival = this.study.playerOf(changed);
    if (!(share === 0 ? price < 0 : this.isBeatenBy(rival, decisions, price / share))) return;
    [this.drafts, this.player] = [changed, rival];
    this.kept++;
  }

  /** Does the rival gain more than `price` a battle? Pairs of battles are played until that is clear either way. */
  private isBeatenBy(rival: Player, forks: readonly number[], price: number): boolean {
    const { study } = this;
    const { arena, samples, dice } = study;
    let edge = 0;
    // One mishap is counted before any is seen, so that a few quiet battles prove nothing.
    let squares = study.stake ** 2;
    for (let pair = 1; pair <= TRIAL.pairs; pair++) {
      const state = samples.stateOf(dice.pick(forks));
      const battle = study.freshBattle();
      const gain = arena.resume(rival, battle, state) - arena.resume(this.player, battle, state);
      edge += gain - price;
      squares += gain * gain;
      const errors = edge / Math.sqrt(squares);
      if (errors > TRIAL.keep) return true;
      // A change that adds words must show more as its trial goes on.
      if (errors < TRIAL.drop + (price < 0 ? 0 : ((TRIAL.dropAtEnd - TRIAL.drop) * pair) / TRIAL.pairs)) return false;
    }
    return edge > 0;
  }
}

interface Forks {
  readonly decisions: readonly number[];
  readonly share: number;
}
