import { expect, test } from 'vitest';
import { damage, duel } from '../build/duel.fixture.js';

test.each([
  ['Sonic Boom', 20],
  ['Dragon Rage', 40],
  ['Seismic Toss', 100],
  ['Night Shade', 100],
  ['Super Fang', 160],
  ['Psywave', 50],
])('%s deals %i, whatever the chart says of its strength', (move, expected) => {
  expect(damage(move)).toBe(expected);
});

test('an immunity still stops fixed damage', () => {
  expect(duel({}, { species: 'Duskull' }).play({ p1: 'Seismic Toss' })).toShow('noeffect');
});

test("Endeavor brings the target down to its user's HP, and fails on one that has no more", () => {
  expect(damage('Endeavor', { hp: 20 })).toBe(300);
  expect(duel().play({ p1: 'Endeavor' })).toShow('fail');
});

test('Counter doubles a physical hit, and Mirror Coat a special one', () => {
  expect(duel().play({ p1: 'Counter', p2: 'Pound' })).toShow('damage p2a 70');
  expect(duel().play({ p1: 'Counter', p2: 'Water Gun' })).toShow('fail');
  expect(duel().play({ p1: 'Mirror Coat', p2: 'Water Gun' })).toShow('damage p2a 70');
});

test('a one-hit knockout gains a point for each level of lead, and fails on a higher level or Sturdy', () => {
  // 39 remainders of 100, of which the first 36 come up once more than the rest.
  expect(duel({}, { level: 90 }).odds({ p1: 'Horn Drill' }, 'hit')).toBeFraction(39 * 655 + 36, 65536);
  expect(duel({ level: 99 }).play({ p1: 'Horn Drill' })).toShow('blocked p2a effect:level');
  expect(duel({}, { ability: 'Sturdy' }).play({ p1: 'Horn Drill' })).toShow('blocked p2a ability:sturdy');
});
