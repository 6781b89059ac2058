import { Head, Outcome, type Machine } from '../../core/machine.js';
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { faintedMask } from '../standing.js';
import type { Stakes } from '../strategy/stakes.js';

const EVERYONE = (1 << PARTY_SIZE) - 1;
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
  private readonly scale: number;

  /** The stakes go by the side's party slots. */
  constructor(
    start: Machine,
    readonly side: number,
    private readonly stakes: Stakes,
  ) {
    this.scale = 2 * Math.max(strength(start, 0), strength(start, 1));
  }

  /** How far the goal is met, from 0 to 1, once that is settled; -1 until then. */
  verdict(b: Machine): number {
    const worth = this.stakes.worth[~faintedMask(b, this.side, PARTY_SIZE) & EVERYONE];
    const outcome = b.live[Head.Outcome];
    if (worth > 0 && outcome === Outcome.None) return -1;
    return outcome === Outcome.P1 + this.side ? worth : 0;
  }

  /** About 0 to 1. The margin counts even in a battle that is decided, or a winning side would have no reason for care. */
  reward(b: Machine): number {
    const margin = 0.5 + (strength(b, this.side) - strength(b, this.side ^ 1)) / this.scale;
    const verdict = this.verdict(b);
    return verdict < 0 ? margin : RESULT_SHARE * verdict + (1 - RESULT_SHARE) * margin;
  }
}
