import { argumentCheck as check } from '../core/check.js';

const MOST_SECONDS = 86_400;

/** A time to think for, checked. */
export function checkSeconds(seconds: unknown): number {
  if (typeof seconds === 'number' && seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  return check.fail('seconds', `Expected more than 0, and at most ${MOST_SECONDS}.`);
}
