import { Action, actionOf, type Choice } from '../../core/choice.js';
import { Head, Stop, type Machine } from '../../core/machine.js';
import { POSITIONS } from '../../core/vocabulary.js';
import { P } from './tune.js';
import { Trail } from './trail.js';
import { ValuePlayer } from './value-player.js';

/** The most times that a move tried on a whim is used again. */
const MOST_REPEATS = 5;

/**
 * Plays mostly by its values and keeps a trail of what it did. It favours options that it knows little of, and now and
 * then tries one at random. It may keep such a move up for some turns, since one Growl shows nothing of what six do.
 */
export class Explorer extends ValuePlayer {
  readonly trail = new Trail();
  /** How far the training has got, from 0 to 1. It explores less and less. */
  progress = 0;
  /** While this is set it chooses at random. */
  isCurious = false;
  private readonly whims = new Int32Array(POSITIONS.length);
  private readonly repeats = new Int32Array(POSITIONS.length);

  override restart(seed: number): void {
    super.restart(seed);
    this.repeats.fill(0);
  }

  protected override decide(b: Machine, position: number, count: number, partner: Choice): Choice {
    this.rateOptions(b, position, partner, count);
    if (P.prior > 0 && this.primeMoves(b, position, count)) this.values.rate(this.features, count);
    const chosen = this.explore(position, count);
    this.trail.add(this.features, this.values, count, chosen, P.opt * Math.max(0, 1 - this.progress / 0.7));
    return this.options[chosen];
  }

  /** Starts the options of a matchup that is new to it from a guess: damage is good, and a switch costs a turn. */
  private primeMoves(b: Machine, position: number, count: number): boolean {
    const { features, options, values } = this;
    const { engine } = b;
    if (b.s[Head.Stop] !== Stop.Turn || !values.isBlank(features.keyRow(0))) return false;
    const foeHp = Math.max(engine.hp(b, 1, engine.activeSlot(b, 1)), engine.maxHp(b, 1, engine.activeSlot(b, 1)) / 2);
    for (let option = 0; option < count; option++) {
      const choice = options[option];
      const isMove = actionOf(choice) === Action.Move;
      const damage = isMove ? engine.expectedDamage(b, position, engine.activeSlot(b, position), choice) / foeHp : 0;
      values.prime(features.keyRow(option), isMove ? P.prior * Math.min(damage, 1) : -P.swp);
    }
    return true;
  }

  private explore(position: number, count: number): number {
    const { dice, options, progress } = this;
    if (this.repeats[position] > 0 && !this.isCurious) {
      this.repeats[position]--;
      const again = options.indexOf(this.whims[position]);
      if (again >= 0 && again < count) return again;
    } else if (this.isCurious || dice.unit() < P.eps * (1 + (P.epsEnd - 1) * progress)) {
      const whim = dice.below(count);
      if (actionOf(options[whim]) === Action.Move && dice.unit() < P.repeat) {
        this.whims[position] = options[whim];
        this.repeats[position] = 1 + dice.below(MOST_REPEATS);
      }
      return whim;
    }
    return this.values.best(count, P.ucb * (1 + (P.ucbEnd - 1) * progress));
  }
}
