// Every outcome of a step, by running the one copy of the rules under each sequence of answers. Hidden counters
// are never read: each countdown is a question of its own, so an outcome holds only what the players would know of it.
import type { Oracle } from '../core/chance.js';
import type { BattleEvent, Working } from '../core/events.js';
import type { JointChoice } from '../core/legal.js';
import { copyOf, Head, resume, runPhase, Stop, type Machine } from '../core/machine.js';
import { AnswerWalk, Scout } from './answer-walk.js';
import { BranchSet, type Branch } from './branches.js';
import { Fraction } from './fraction.js';
import { conceal, hasUnseenWild, unseenMoves } from './knowledge/index.js';

/** What to watch for, and how far to play. */
export interface Inquiry {
  /** In a link battle, the side that is asking, which has not seen what its foe has chosen. */
  readonly viewer?: number;
  /** Folds events into a note, starting from ''. Equal states stay apart while their notes differ. */
  readonly observe?: (note: string, event: BattleEvent) => string;
  /** Folds the lines of damage calculations into the note. */
  readonly observeWorking?: (note: string, working: Working) => string;
  /** Ends a branch after a phase, before the rules have reached a stop. */
  readonly until?: (b: Machine, note: string) => boolean;
  /** The choices with which to play on from a stop, or null to end there. */
  readonly playOn?: (b: Machine, note: string) => JointChoice | null;
  /** Chooses which of the branches that wait at a fork to go on with, and their chances. The result is then not exact. */
  readonly thin?: (branches: Branch[]) => Branch[];
}

/** One with a note has already taken the choices. */
export type Start = Pick<Branch, 'state' | 'chance'> & Partial<Pick<Branch, 'note'>>;

/** Receives each path as it ends. */
export type Sink = (b: Machine, note: string, chance: Fraction) => void;

/** The paths through chance that may still be walked. */
export interface Allowance {
  paths: number;
}

export const DEFAULT_BUDGET = 1_000_000;
/** States take memory, so each that is held counts for this many paths. */
const PATHS_FOR_A_STATE = 16;
/** However large the budget, no more are held at once, which keeps memory under a gigabyte. */
const MOST_STATES = 200_000;
/** How many states of a layer are expanded before the cost of the rest is forecast. */
const FORECAST_AFTER = 64;

/** A private copy of a machine that keeps an inquiry's note as it plays. */
export class Inquirer {
  readonly b: Machine;

  constructor(
    start: Machine,
    readonly inquiry: Inquiry,
  ) {
    this.b = copyOf(start);
    this.b.events = inquiry.observe ? [] : null;
    this.b.workings = inquiry.observeWorking ? [] : null;
  }

  resume(choices: JointChoice, note: string): string {
    resume(this.b, ...choices);
    return this.hear(note);
  }

  runPhase(note: string, oracle: Oracle | null): string {
    this.b.oracle = oracle;
    runPhase(this.b);
    return this.hear(note);
  }

  get isStopped(): boolean {
    return this.b.live[Head.Stop] !== Stop.None;
  }

  isAnswered(note: string): boolean {
    return this.inquiry.until?.(this.b, note) === true;
  }

  nextChoices(note: string): JointChoice | null {
    return this.b.live[Head.Stop] === Stop.End ? null : (this.inquiry.playOn?.(this.b, note) ?? null);
  }

  private hear(note: string): string {
    const { events, workings } = this.b;
    const { observe, observeWorking } = this.inquiry;
    if (observe && events?.length) note = events.splice(0).reduce(observe, note);
    if (observeWorking && workings?.length) note = workings.splice(0).reduce(observeWorking, note);
    return note;
  }
}

/** Runs each path to its next chance question, then merges equal states before branching. */
class Enumeration {
  private readonly walk = new AnswerWalk(true);
  private readonly scout = new Scout(true);
  private readonly beforePhase: Int32Array;
  private atFork = new BranchSet();
  private atStop = new BranchSet();

  constructor(
    private readonly inquirer: Inquirer,
    private readonly allowance: Allowance,
    private readonly sink: Sink,
  ) {
    this.beforePhase = inquirer.b.s.slice();
  }

  run(starts: readonly Start[], choices: JointChoice): boolean {
    const { inquirer } = this;
    for (const { state, note, chance } of starts) {
      inquirer.b.live.set(state);
      conceal(inquirer.b);
      this.runOn(note ?? inquirer.resume(choices, ''), chance);
    }
    while (this.expandForks()) {
      const { branches } = this.atStop;
      if (branches.length === 0) return true;
      this.atStop = new BranchSet();
      for (const { state, note, chance } of branches) {
        inquirer.b.live.set(state);
        const next = inquirer.nextChoices(note);
        if (next) this.runOn(inquirer.resume(next, note), chance);
        else this.sink(inquirer.b, note, chance);
      }
    }
    return false;
  }

  private expandForks(): boolean {
    const { allowance } = this;
    while (this.atFork.branches.length > 0) {
      const branches = this.inquirer.inquiry.thin?.(this.atFork.branches) ?? this.atFork.branches;
      const before = allowance.paths;
      this.atFork = new BranchSet();
      for (let done = 0; done < branches.length; done++) {
        const forecast = done < FORECAST_AFTER ? 0 : ((before - allowance.paths) / done) * branches.length;
        if (forecast > 2 * before || !this.expand(branches[done])) return false;
      }
    }
    return true;
  }

  /** Runs a branch's next phase under every sequence of answers. Returns false when the allowance is spent. */
  private expand({ state, note, chance }: Branch): boolean {
    const { inquirer, walk } = this;
    walk.begin(chance);
    do {
      const waiting = this.atFork.branches.length + this.atStop.branches.length;
      if (--this.allowance.paths < waiting * PATHS_FOR_A_STATE || waiting > MOST_STATES) return false;
      inquirer.b.live.set(state);
      this.runOn(inquirer.runPhase(note, walk), walk.chance);
    } while (walk.next());
    return true;
  }

  private runOn(note: string, chance: Fraction): void {
    const { inquirer, scout, beforePhase } = this;
    const { b } = inquirer;
    while (!inquirer.isAnswered(note)) {
      if (inquirer.isStopped) {
        if (inquirer.nextChoices(note) === null) break;
        this.atStop.add(b, note, chance);
        return;
      }
      beforePhase.set(b.s);
      scout.hasForked = false;
      const heard = inquirer.runPhase(note, scout);
      if (scout.hasForked) {
        b.live.set(beforePhase);
        this.atFork.add(b, note, chance);
        return;
      }
      note = heard;
    }
    this.sink(b, note, chance);
  }
}

/**
 * Hands `sink` every way that `choices` can leave `start`, which is not touched. Returns false if the allowance runs
 * out, as it would at once for the billions of Pokémon that a wild one can be, and for moves that the foe has chosen
 * and not yet shown.
 */
export function walkPaths(
  start: Machine,
  choices: JointChoice,
  inquiry: Inquiry,
  allowance: Allowance,
  sink: Sink,
): boolean {
  const starts = [{ state: start.s, chance: Fraction.ONE }];
  if (hasUnseenWild(start) || unseenMoves(start, inquiry.viewer) !== 0) return false;
  return new Enumeration(new Inquirer(start, inquiry), allowance, sink).run(starts, choices);
}

/** The same from several states of the battle of `like` at once, with no allowance: the inquiry must thin the paths. */
export function walkFromMany(
  like: Machine,
  starts: readonly Start[],
  choices: JointChoice,
  inquiry: Inquiry & Required<Pick<Inquiry, 'thin'>>,
  sink: Sink,
): void {
  new Enumeration(new Inquirer(like, inquiry), { paths: Number.MAX_SAFE_INTEGER }, sink).run(starts, choices);
}

/** Every distinct state in which `choices` can leave `start`, or null if that takes more than the allowance. */
export function enumerate(
  start: Machine,
  choices: JointChoice,
  inquiry: Inquiry = {},
  allowance: Allowance = { paths: DEFAULT_BUDGET },
): Branch[] | null {
  const ends = new BranchSet();
  const keep: Sink = (b, note, chance) => {
    if (ends.add(b, note, chance)) allowance.paths -= PATHS_FOR_A_STATE;
    if (ends.branches.length > MOST_STATES) allowance.paths = 0;
  };
  return walkPaths(start, choices, inquiry, allowance, keep) ? ends.branches : null;
}
