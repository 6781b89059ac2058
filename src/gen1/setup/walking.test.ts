import { expect, test } from 'vitest';
import { walk } from '../../games/red/index.js';

const abra = { species: 'Abra', level: 10, moves: ['Teleport'] };

test('poison takes 1 HP on every fourth step, down to a faint, and other statuses nothing', () => {
  const party = [
    { ...abra, status: 'psn' },
    { ...abra, status: 'psn', hp: 2 },
    { ...abra, status: 'brn', hp: 2 },
  ] as const;
  expect(walk(party, 11)).toEqual([{ ...party[0], hp: 26 }, { ...abra, hp: 0 }, party[2]]);
});

test('a bad party or count of steps is refused', () => {
  expect(() => walk([abra], -1)).toThrow(/steps: Expected a whole number/);
  expect(() => walk([{ ...abra, hp: 99 }], 4)).toThrow(/party\[0\]\.hp/);
});
