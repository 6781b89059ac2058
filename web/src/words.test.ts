import { expect, test } from 'vitest';
import { shiftInPoints } from './words.js';

test('a shift is the difference of the two chances as they are shown, and a bound has none', () => {
  expect([shiftInPoints(0.0015, 0), shiftInPoints(0.2049, 0.25), shiftInPoints(0.0002, 0.1)]).toEqual([
    -0.1,
    4.5,
    null,
  ]);
});
