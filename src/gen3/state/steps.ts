// Lists of named steps, each guarded by masks so that a turn pays only for the effects that are in play.
import type { Gen3Machine } from './machine.js';

/** What a step tells its list. Returning nothing is `Flow.Next`. */
export const enum Flow {
  Next,
  /** The move goes no further; at the end of a turn, the step did something. */
  Stop,
  /** The move has a new user, so the list starts again. */
  Restart,
}

/** When a move-end step runs. */
export const enum Occasion {
  /** After a move, or each of its hits. */
  Move = 1 << 0,
  AfterLastHit = 1 << 1,
  Pursuit = 1 << 2,
  FutureAttack = 1 << 3,
  Switch = 1 << 4,
}

export interface Step {
  readonly name: string;
  /** It runs if any of these `Need` or `Status` bits, or any of the `Volatile` bits, holds. */
  readonly needs: number;
  readonly volatiles: number;
  readonly occasions: number;
  readonly run: ((b: Gen3Machine, p: number) => Flow) | ((b: Gen3Machine, p: number) => void);
}

export function step(name: string, needs: number, volatiles: number, run: Step['run'], also = 0): Step {
  return { name, needs, volatiles, occasions: Occasion.Move | also, run };
}

/** A set of steps is a bit mask, so this is how many a list can hold. */
export const MOST_STEPS = 32;

function stepsByBit(steps: readonly Step[], maskOf: (step: Step) => number): Int32Array {
  return Int32Array.from({ length: 32 }, (_, leadingZeros) =>
    steps.reduce((set, entry, i) => (maskOf(entry) & (1 << (31 - leadingZeros)) ? set | (1 << i) : set), 0),
  );
}

export class StepList {
  /** The unions of the steps' masks. */
  readonly needs: number;
  readonly volatiles: number;
  private readonly byNeed: Int32Array;
  private readonly byVolatile: Int32Array;

  constructor(readonly steps: readonly Step[]) {
    this.needs = steps.reduce((union, entry) => union | entry.needs, 0);
    this.volatiles = steps.reduce((union, entry) => union | entry.volatiles, 0);
    this.byNeed = stepsByBit(steps, (entry) => entry.needs);
    this.byVolatile = stepsByBit(steps, (entry) => entry.volatiles);
  }

  /** Do these conditions call for any step? Mostly not, and asking costs less than `due`. */
  hasDue(needs: number, volatiles: number): boolean {
    return ((needs & this.needs) | (volatiles & this.volatiles)) !== 0;
  }

  /** A bit for each step that these conditions call for. Take them in order with `first` and `due &= due - 1`. */
  due(needs: number, volatiles: number): number {
    let due = 0;
    for (let bits = needs & this.needs; bits !== 0; bits &= bits - 1) due |= this.byNeed[Math.clz32(bits & -bits)];
    for (let bits = volatiles & this.volatiles; bits !== 0; bits &= bits - 1) {
      due |= this.byVolatile[Math.clz32(bits & -bits)];
    }
    return due;
  }

  first(due: number): Step {
    return this.steps[31 - Math.clz32(due & -due)];
  }
}

/** Does the step's condition still hold, after those before it have run? */
export function stillApplies(step: Step, needs: number, volatiles: number): boolean {
  return ((step.needs & needs) | (step.volatiles & volatiles)) !== 0;
}

/** Whom a stage of the end of turn goes over. */
export const enum Over {
  Field,
  /** Each Pokémon in the order of the end of turn, which takes all of the stage's steps before the next one starts. */
  Order,
  Positions,
  /** The stage has no steps: faints are handled here. */
  Faints,
}

export interface EndStage {
  readonly over: Over;
  readonly list: StepList;
  /** It comes after faints are handled, so it runs even in a decided battle, and has its own faints handled at once. */
  readonly late: boolean;
}

/** A stage while packs can still change it. */
export interface StageDraft extends Omit<EndStage, 'list'> {
  readonly steps: readonly Step[];
}
