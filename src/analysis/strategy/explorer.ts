import { Action, actionOf, type Choice } from '../../core/choice.js';
import { Head, Stop, type Machine } from '../../core/machine.js';
import { POSITIONS } from '../../core/vocabulary.js';
import { Trail } from './trail.js';
import { ValuePlayer } from './value-player.js';

/** How many standard deviations of doubt count in an option's favour, and the chance of a whim, at first and at last. */
const HOPE = [0.2, 0.06] as const;
const WHIMS = [0.01, 0.002] as const;
/** Whims are far likelier in the first few hundred battles, which may be all that a small effort has. */
const NOVICE = { whims: 15, battles: 50 };
/** Options whose logits are this close are chosen between at random. */
const JITTER = [0.2, 0.04] as const;
/** Below this logit there is nothing to lose and failures teach nothing, so the choice grows more and more random. */
const HOPELESS = -7;
/** Half of the moves tried on a whim are used again, up to this many times. */
const MOST_REPEATS = 5;
/** First weights in a new matchup: for a move that can be expected to knock the foe out, and for a switch. */
const KNOCKOUT = 0.5;
const SWITCH = -0.3;

/** A setting that goes from its first value to its last in the course of the training. */
export function scheduled([first, last]: readonly [number, number], progress: number): number {
  return first + (last - first) * progress;
}

/**
 * Plays mostly by its values and keeps a trail of what it did. It favours options that it knows little of, and now and
 * then tries one at random. It may keep such a move up for some turns, since one Growl shows nothing of what six do.
 */
export class Explorer extends ValuePlayer {
  readonly trail = new Trail();
  /** How far the training has got, from 0 to 1. It explores less and less. */
  progress = 0;
  /** How many battles the training has played from the start. */
  battles = 0;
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
    if (this.primeOptions(b, position, count)) this.values.rate(this.features, count);
    const chosen = this.explore(position, count);
    this.trail.add(this.features, this.values, count, chosen);
    return this.options[chosen];
  }

  /** Starts the options of a matchup that is new to it from a guess: damage is good, and a switch costs a turn. */
  private primeOptions(b: Machine, position: number, count: number): boolean {
    const { features, options, values } = this;
    const { engine } = b;
    if (b.live[Head.Stop] !== Stop.Turn || !values.isBlank(features.keyRow(0))) return false;
    const foeHp = Math.max(engine.hp(b, 1, engine.activeSlot(b, 1)), engine.maxHp(b, 1, engine.activeSlot(b, 1)) / 2);
    for (let option = 0; option < count; option++) {
      const choice = options[option];
      const isMove = actionOf(choice) === Action.Move;
      const damage = isMove ? engine.expectedDamage(b, position, engine.activeSlot(b, position), choice) / foeHp : 0;
      values.prime(features.keyRow(option), isMove ? KNOCKOUT * Math.min(damage, 1) : SWITCH);
    }
    return true;
  }

  private explore(position: number, count: number): number {
    const { dice, options, progress } = this;
    if (this.repeats[position] > 0 && !this.isCurious) {
      this.repeats[position]--;
      const again = options.indexOf(this.whims[position]);
      if (again >= 0 && again < count) return again;
    } else if (
      this.isCurious ||
      dice.unit() < scheduled(WHIMS, progress) + NOVICE.whims / (NOVICE.battles + this.battles)
    ) {
      const whim = dice.below(count);
      if (actionOf(options[whim]) === Action.Move && dice.below(2) === 0) {
        this.whims[position] = options[whim];
        this.repeats[position] = 1 + dice.below(MOST_REPEATS);
      }
      return whim;
    }
    const despair = Math.max(0, HOPELESS - this.values.logits[this.values.best(count, 0)]);
    return this.values.best(count, scheduled(HOPE, progress), scheduled(JITTER, progress) + despair, dice.next());
  }
}
