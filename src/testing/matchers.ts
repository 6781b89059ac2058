import type { Ratio } from '../analysis/fraction.js';
import { countShown } from './event-line.js';

/** What a matcher gives to `expect`. */
export interface MatcherResult {
  readonly pass: boolean;
  readonly message: () => string;
}

/** For `expect.extend` in Vitest or Jest. */
export const matchers = {
  /** The lines of `Scenario.play` include these, in order. A pattern may leave out any word but the first. */
  toShow(lines: readonly string[], ...patterns: string[]): MatcherResult {
    const shown = countShown(lines, patterns);
    const pass = shown === patterns.length;
    const problem = pass
      ? `Did not expect "${patterns.join('", "')}"`
      : `Expected "${patterns[shown]}"${shown > 0 ? ` after "${patterns[shown - 1]}"` : ''}`;
    return { pass, message: () => `${problem} in:\n  ${lines.join('\n  ')}` };
  },

  /** A probability is exactly this. */
  toBeFraction(actual: Ratio, numerator: number, denominator: number): MatcherResult {
    const pass = actual.numerator * BigInt(denominator) === actual.denominator * BigInt(numerator);
    return { pass, message: () => `Expected ${actual} ${pass ? 'not ' : ''}to be ${numerator}/${denominator}.` };
  },
};
