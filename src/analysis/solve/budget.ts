import type { Allowance } from '../strategy/training.js';

/** The effort or the time of a solve, which its stages take in shares. */
export class Budget {
  /** Set to have everything finish as soon as it can. */
  isStopped = false;
  /** How much of its share the present stage has used, if it says. */
  ofStage = 1;
  private readonly began = Date.now();
  /** The share that has been handed out. */
  private given = 0;
  private stage = 0;

  constructor(
    private readonly effort: number,
    private readonly seconds: number,
  ) {}

  get isTimed(): boolean {
    return this.effort === Infinity;
  }

  /** Begins a stage that may take this share of the whole. A stage that ends early does not lengthen the next. */
  take(share: number): Allowance {
    this.given += this.stage = share;
    this.ofStage = 1;
    const milliseconds = 1000 * this.seconds;
    const deadline = Math.min(Date.now() + share * milliseconds, this.began + this.given * milliseconds);
    return { turns: share * this.effort, deadline };
  }

  /** Room for work that has no share of its own. The time that it takes comes out of the next stages. */
  borrow(share: number): Allowance {
    return { turns: share * this.effort, deadline: Date.now() + 1000 * share * this.seconds };
  }

  /** How far the whole has got, from 0 to 1. */
  get done(): number {
    return Math.min(this.given - this.stage * (1 - this.ofStage), 1);
  }
}
