import { Head, Outcome, type Machine } from '../../core/machine.js';
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { countStanding } from '../standing.js';

/** What to play for: a win, or a win in which none of the side's Pokémon faints from here on. */
export type Goal = 'win' | 'flawless';
export const GOALS: readonly Goal[] = ['win', 'flawless'];

/** What a Pokémon is worth for being on its feet, beside 1 for full HP. */
const STANDING = 0.5;
/** The share of a search's reward that comes from how a battle ended; the rest is from the margin. */
const RESULT_SHARE = 0.3;

function strength(b: Machine, side: number): number {
  let sum = 0;
  for (let slot = 0; slot < PARTY_SIZE; slot++) {
    const hp = b.engine.hp(b, side, slot);
    if (hp > 0) sum += STANDING + hp / b.engine.maxHp(b, side, slot);
  }
  return sum;
}

/** Rates a position for one side, against the position in which the search began. */
export class Evaluator {
  private readonly mustStand: number;
  private readonly scale: number;

  constructor(
    start: Machine,
    readonly side: number,
    goal: Goal,
  ) {
    this.mustStand = goal === 'flawless' ? countStanding(start, side) : 0;
    this.scale = 2 * Math.max(strength(start, 0), strength(start, 1));
  }

  /** 1 once the goal is met, 0 once it cannot be, and -1 until then. */
  verdict(b: Machine): number {
    if (this.mustStand > 0 && countStanding(b, this.side) < this.mustStand) return 0;
    const outcome = b.s[Head.Outcome];
    return outcome === Outcome.None ? -1 : Number(outcome === Outcome.P1 + this.side);
  }

  /** About 0 to 1. The margin counts even in a battle that is decided, or a winning side would have no reason for care. */
  reward(b: Machine): number {
    const margin = 0.5 + (strength(b, this.side) - strength(b, this.side ^ 1)) / this.scale;
    const verdict = this.verdict(b);
    return verdict < 0 ? margin : RESULT_SHARE * verdict + (1 - RESULT_SHARE) * margin;
  }
}
