import { expect, test } from 'vitest';
import { duel } from '../build/duel.fixture.js';
import { wild } from './solo.fixture.js';

const traded = (level: number, badges: number[] = [], rest = {}) =>
  wild({ party: [{ species: 'Mew', level, traded: true, moves: ['pound', 'growl'], ...rest }], badges });
const ORDER = { p1: 'move 1' };

test.each([
  [[], 10],
  [[2], 30],
  [[4], 50],
  [[1, 6], 70],
])('with badges %o a traded Pokémon obeys up to level %i', (badges, level) => {
  expect(traded(level, badges).chanceOf(ORDER, 'move p1a pound')).toBeFraction(1, 1);
  expect(traded(level + 1, badges).play(ORDER, { disobey: true })).not.toShow('move p1a pound');
});

test("a Mew from no event never obeys, even as the player's own with every badge, except in a link battle", () => {
  const outlaw = { traded: false, disobedient: true };
  expect(traded(5, [8], outlaw).chanceOf(ORDER, 'move p1a pound')).toBeFraction(0, 1);
  expect(traded(5, [8], outlaw).chanceOf(ORDER, 'move p1a growl')).toBeFraction(0, 1);
  expect(duel({ ...outlaw, moves: ['pound'] }).play(ORDER)).toShow('move p1a pound');
});

test('the odds of obeying are the limit over the sum of the limit and the level', () => {
  expect(traded(30).odds(ORDER, 'disobey')).toBeFraction(3, 4);
  expect(traded(100, [8]).chanceOf(ORDER, 'move p1a pound')).toBeFraction(1, 1);
});

test('a disobedient Pokémon uses another move, loafs, hurts itself or naps', () => {
  const refusal = { disobey: true, refuse: true };
  expect(traded(30).play(ORDER, { disobey: true })).toShow('activate p1a disobedience', 'move p1a growl');
  expect(traded(30, [], { moves: ['pound'] }).play(ORDER, { disobey: true })).toShow('cant p1a effect:disobedience');
  expect(traded(30).play(ORDER, { ...refusal, whim: 1 })).toShow('damage p1a effect:disobedience');
  expect(traded(30).play(ORDER, { ...refusal, whim: 2 })).toShow('status p1a slp');
  expect(traded(30).odds(ORDER, 'whim', refusal)).toBeFraction(40, 256);
});

test('one that cannot nap hurts itself in its place', () => {
  const duel = traded(30, [], { species: 'Vigoroth' });
  expect(duel.play(ORDER, { disobey: true, refuse: true, whim: 2 })).toShow('damage p1a effect:disobedience');
});

test('one that was told to Snore just sleeps on', () => {
  const duel = traded(30, [], { moves: ['snore', 'sleeptalk'], status: 'slp', sleepTurns: 4 });
  expect(duel.play(ORDER, { disobey: true })).not.toShow('move p1a');
  expect(duel.tags).not.toContain('refuse');
});

test('no recharge follows the attack that is used in place of Hyper Beam', () => {
  const duel = traded(30, [], { moves: ['hyperbeam', 'pound'] });
  expect(duel.play(ORDER, { disobey: true })).toShow('move p1a pound');
  expect(duel.battle.asked).toEqual(['p1a']);
});
