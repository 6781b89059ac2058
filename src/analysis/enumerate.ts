// Every outcome of a step, by running the one copy of the rules under each sequence of answers, a phase at a time.
import { reseed } from '../core/chance.js';
import type { BattleEvent } from '../core/events.js';
import type { JointChoice } from '../core/legal.js';
import { copyOf, Head, resume, Stop, type Machine } from '../core/machine.js';
import { AnswerWalk } from './answer-walk.js';
import { Fraction } from './fraction.js';

/** One distinct result of a step. Its generator is zeroed, so reseed it before playing on. */
export interface Branch {
  readonly state: Int32Array;
  readonly note: string;
  chance: Fraction;
}

export interface EnumerateOptions {
  /** Folds events into a note, starting from ''. Equal states stay apart while their notes differ. */
  readonly observe?: (note: string, event: BattleEvent) => string;
  /** Ends a branch after a phase, before the rules have reached a stop. */
  readonly until?: (b: Machine, note: string) => boolean;
  /** The most phases to run. */
  readonly budget?: number;
}

export const DEFAULT_BUDGET = 2_000_000;

function sameWords(a: Int32Array, b: Int32Array): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** Branches with equal states and notes, merged. */
class BranchSet {
  readonly branches: Branch[] = [];
  private readonly byHash = new Map<number, Branch[]>();

  add(b: Machine, note: string, chance: Fraction): void {
    b.engine.tidy?.(b);
    const hash = b.rules.layout.hash(b.s);
    const bucket = this.byHash.get(hash) ?? [];
    const twin = bucket.find((branch) => branch.note === note && sameWords(branch.state, b.s));
    if (twin) {
      twin.chance = twin.chance.plus(chance);
      return;
    }
    const branch = { state: b.s.slice(), note, chance };
    if (bucket.push(branch) === 1) this.byHash.set(hash, bucket);
    this.branches.push(branch);
  }
}

class Enumeration {
  private readonly walk = new AnswerWalk();
  private readonly finished = new BranchSet();
  private unfinished = new BranchSet();
  private phasesLeft: number;

  constructor(
    private readonly b: Machine,
    private readonly options: EnumerateOptions,
  ) {
    this.phasesLeft = options.budget ?? DEFAULT_BUDGET;
    b.oracle = this.walk;
    b.events = options.observe ? [] : null;
  }

  run(choices: JointChoice): Branch[] | null {
    resume(this.b, ...choices);
    this.unfinished.add(this.b, this.hear(''), Fraction.ONE);
    while (this.unfinished.branches.length > 0) {
      const { branches } = this.unfinished;
      this.unfinished = new BranchSet();
      for (const branch of branches) if (!this.expand(branch)) return null;
    }
    return this.finished.branches;
  }

  /** Runs a branch's next phase under every sequence of answers. Returns false when the budget is spent. */
  private expand({ state, note, chance }: Branch): boolean {
    const { b, walk } = this;
    walk.begin(chance);
    do {
      if (this.phasesLeft-- <= 0) return false;
      b.s.set(state);
      b.engine.runPhase(b);
      const heard = this.hear(note);
      const isDone = b.s[Head.Stop] !== Stop.None || this.options.until?.(b, heard) === true;
      (isDone ? this.finished : this.unfinished).add(b, heard, walk.chance);
    } while (walk.next());
    return true;
  }

  private hear(note: string): string {
    const { events } = this.b;
    const { observe } = this.options;
    return events && observe ? events.splice(0).reduce(observe, note) : note;
  }
}

/** Every distinct state in which `choices` can leave `start`, which is not touched, or null if that takes more than the budget. */
export function enumerate(start: Machine, choices: JointChoice, options: EnumerateOptions = {}): Branch[] | null {
  const b = copyOf(start);
  reseed(b, 0);
  return new Enumeration(b, options).run(choices);
}
