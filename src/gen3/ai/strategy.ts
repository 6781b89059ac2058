import { lowestBit } from '../../core/bits.js';
import { moveIn } from '../state/battler.js';
import type { Appraisal, ScoringRule } from './appraisal.js';

/** By move number. */
export type RulesByMove = readonly (ScoringRule | null)[];

/** The slots of the user's moves that have a 1 in a table by move number. */
export function slotsListed({ b, user: { position } }: Appraisal, table: Uint8Array): number {
  return (
    table[moveIn(b, position, 0)] |
    (table[moveIn(b, position, 1)] << 1) |
    (table[moveIn(b, position, 2)] << 2) |
    (table[moveIn(b, position, 3)] << 3)
  );
}

/** One pass over the moves. */
export interface Strategy {
  /** Has it anything to say of this move? */
  concerns(move: number): boolean;
  /** Adjusts the scores of the moves in a mask of slots, lowest first. */
  score(ai: Appraisal, slots: number): void;
}

/** A strategy that has a rule for some of the moves. */
export class ByMove implements Strategy {
  private readonly concerned: Uint8Array;

  constructor(private readonly rules: RulesByMove) {
    this.concerned = Uint8Array.from(rules, (rule) => Number(rule !== null));
  }

  concerns(move: number): boolean {
    return this.rules[move] !== null;
  }

  score(ai: Appraisal, slots: number): void {
    for (let left = slots & slotsListed(ai, this.concerned); left !== 0; left &= left - 1) {
      const slot = (ai.slot = lowestBit(left));
      ai.adjust(slot, this.rules[ai.moveNumber]?.(ai) ?? 0);
    }
  }
}
