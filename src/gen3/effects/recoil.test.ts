import { expect, test } from 'vitest';
import { duel, losses } from '../build/duel.fixture.js';

const recoil = (move: string, user = {}, target = {}) => losses(duel(user, target).play({ p1: move }), 'p1a');

test('recoil is a quarter of the HP taken, or a third for Double-Edge', () => {
  expect([recoil('Take Down'), recoil('Double-Edge'), recoil('Take Down', {}, { hp: 20 })]).toEqual([[19], [34], [5]]);
});

test("Rock Head prevents any recoil but Struggle's", () => {
  expect(recoil('Take Down', { ability: 'Rock Head' })).toEqual([]);
  expect(recoil('fight', { ability: 'Rock Head', moves: ['Pound'], pp: [0] })).toEqual([11]);
});

test('a Jump Kick that misses costs half of what it would have dealt, and nothing against a Ghost', () => {
  const miss = (species: string) => duel({}, { species }).play({ p1: 'Jump Kick' }, { hit: false });
  expect([losses(miss('Pikachu'), 'p1a'), losses(miss('Duskull'), 'p1a')]).toEqual([[30], []]);
});
