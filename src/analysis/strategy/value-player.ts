import type { Battle } from '../../core/battle.js';
import { Action, type Choice } from '../../core/choice.js';
import { machineOf } from '../../core/live-battle.js';
import type { Machine } from '../../core/machine.js';
import { greedyChoice } from '../players/greedy.js';
import { Bot, botOptions } from '../players/player.js';
import { Features } from './features.js';
import { listOptions, MOST_OPTIONS } from './menu.js';
import { isOutOfBalls, type Stakes } from './stakes.js';
import { logistic, Values, type Table } from './values.js';

/** An option that was seldom tried counts as this many standard deviations worse than it seems. */
const CAUTION = 0.4;

/** Plays p1 by learnt values. It takes no luck, so the same position always gets the same choice. */
export class ValuePlayer extends Bot {
  protected override readonly options = new Int32Array(MOST_OPTIONS);
  protected readonly features: Features;
  readonly values: Values;

  constructor(
    table: Table,
    readonly stakes: Stakes,
    /** The member in each party slot. */
    public members: readonly number[],
  ) {
    super('p1');
    this.features = new Features(stakes.goal === 'catch');
    this.values = new Values(table);
  }

  override fastChoose(battle: Battle, position: number, partner: Choice = Action.None): Choice {
    return this.chooseIn(machineOf(battle), position, partner);
  }

  chooseIn(b: Machine, position: number, partner: Choice): Choice {
    const count = listOptions(b, position, partner, this.stakes, this.options);
    return count > 1 ? this.decide(b, position, count, partner) : count === 0 ? Action.None : this.options[0];
  }

  /** Writes what each of these options is worth, on the scale of `scoreOf`. */
  rate(b: Machine, position: number, partner: Choice, options: Int32Array, count: number, out: Float64Array): void {
    this.options.set(options.subarray(0, count));
    const worth = this.rateOptions(b, position, partner, count);
    for (let option = 0; option < count; option++) out[option] = worth * logistic(this.values.logits[option]);
  }

  /** What the position is worth with the best choice, or NaN if p1 has none to make. */
  worthOf(b: Machine): number {
    for (let position = 0; position <= 2; position += 2) {
      const count = listOptions(b, position, Action.None, this.stakes, this.options);
      if (count <= 1) continue;
      const worth = this.rateOptions(b, position, Action.None, count);
      return worth * logistic(this.values.logits[this.values.best(count, -CAUTION)]);
    }
    return NaN;
  }

  /** Returns what a win would be worth now. */
  protected rateOptions(b: Machine, position: number, partner: Choice, count: number): number {
    this.features.describe(b, this.members, position, partner, this.options, count);
    this.values.rate(this.features, count);
    return isOutOfBalls(b, this.stakes) ? 0 : this.stakes.worth[this.features.sight.standing];
  }

  protected decide(b: Machine, position: number, count: number, partner: Choice): Choice {
    const { options } = this;
    if (this.rateOptions(b, position, partner, count) > 0) return options[this.values.best(count, -CAUTION)];
    // The goal is out of reach, and nothing was learnt of what lies beyond it.
    return greedyChoice(b, position, options, botOptions(b, position, options, partner), this.dice.reset(0));
  }
}
