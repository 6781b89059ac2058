import { expect, test } from 'vitest';
import { damage, duel } from '../build/duel.fixture.js';

test.each([
  [320, 18],
  [160, 35],
  [100, 69],
  [60, 86],
  [30, 128],
  [13, 170],
])('Flail grows as HP falls: at %i of 320 it deals %i', (hp, expected) => {
  expect(damage('Flail', { hp })).toBe(expected);
});

test("Eruption's power is in proportion to its user's HP, and Low Kick's goes by the target's weight", () => {
  expect(damage('Eruption', { hp: 160 })).toBe(65);
  expect([damage('Low Kick', {}, { species: 'Pikachu' }), damage('Low Kick', {}, { species: 'Wailord' })]).toEqual([
    18, 102,
  ]);
});

test('Hidden Power with perfect IVs is Dark, with a power of 70', () => {
  expect(damage('Hidden Power')).toBe(2 * 60);
});

test('Facade doubles with a status, and Revenge after a hit from its target', () => {
  expect([damage('Facade'), damage('Facade', { status: 'psn' })]).toEqual([60, 120]);
  expect(duel({}, { species: 'Pikachu' }).play({ p1: 'Revenge', p2: 'Pound' })).toShow('damage p2a 104');
});

test('Return and Frustration are opposites', () => {
  expect([damage('Return'), damage('Frustration', { friendship: 0 }), damage('Frustration')]).toEqual([87, 87, 3]);
});

test('Focus Punch is lost to any hit, and False Swipe leaves 1 HP', () => {
  expect(duel().play({ p1: 'Focus Punch', p2: 'Pound' })).toShow('cant p1a effect:focuspunch');
  expect(damage('False Swipe', {}, { hp: 10 })).toBe(9);
});

test('Present is at its weakest 102 times in 256, and may heal a quarter instead', () => {
  expect(duel({}, { hp: 100 }).play({ p1: 'Present' }, { present: 3 })).toShow('heal p2a 80');
  expect(duel({}, { hp: 100 }).odds({ p1: 'Present' }, 'present')).toBeFraction(256 - 102, 256);
});
