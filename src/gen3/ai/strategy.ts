import { lowestBit } from '../../core/bits.js';
import type { Appraisal, ScoringRule } from './appraisal.js';

/** By move number. */
export type RulesByMove = readonly (ScoringRule | null)[];

/** One pass over the moves. The two that nearly every trainer makes have loops of their own, which V8 can inline into. */
export interface Strategy {
  /** Has it anything to say of this move? */
  concerns(move: number): boolean;
  /** Adjusts the scores of the moves in a mask of slots, lowest first. */
  score(ai: Appraisal, slots: number): void;
}

/** A strategy that has a rule for some of the moves. */
export class ByMove implements Strategy {
  constructor(private readonly rules: RulesByMove) {}

  concerns(move: number): boolean {
    return this.rules[move] !== null;
  }

  score(ai: Appraisal, slots: number): void {
    for (let left = slots; left !== 0; left &= left - 1) {
      ai.slot = lowestBit(left);
      const rule = this.rules[ai.moveNumber];
      if (rule !== null) ai.adjust(rule(ai));
    }
  }
}
