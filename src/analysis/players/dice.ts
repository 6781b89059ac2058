import { seedFor } from '../../core/generator.js';

/** Luck for a tool, which must neither spend the battle's draws nor follow them. */
export class Dice {
  private seed = 0;
  private rolls = 0;

  /** Each `stream` of one seed gives unrelated rolls. */
  reset(seed: number, stream = 0): this {
    this.seed = seedFor(seed, ~stream) | 0;
    this.rolls = 0;
    return this;
  }

  /** 32 bits, fit for a battle's seed. */
  next(): number {
    return seedFor(this.seed, this.rolls++);
  }

  /** From 0 to `count` - 1. */
  below(count: number): number {
    return (this.next() >>> 2) % count;
  }

  /** From 0 up to 1. */
  unit(): number {
    return (this.next() >>> 8) / 2 ** 24;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }
}
