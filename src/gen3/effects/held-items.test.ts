import { expect, test } from 'vitest';
import { damage, duel, movers } from '../build/duel.fixture.js';

test.each([
  ['Silk Scarf', 'Mew', 'Pound', 38],
  ['Silk Scarf', 'Mew', 'Water Gun', 35],
  ['Choice Band', 'Mew', 'Pound', 52],
  ['Thick Club', 'Marowak', 'Pound', 69],
  ['Thick Club', 'Mew', 'Pound', 35],
  ['Light Ball', 'Pikachu', 'Water Gun', 69],
  ['Light Ball', 'Pikachu', 'Pound', 35],
  ['Soul Dew', 'Latias', 'Water Gun', 52],
])('with a %s, the %s that uses %s deals %i in place of 35', (item, species, move, expected) => {
  expect(damage(move, { item, species })).toBe(expected);
});

test("Metal Powder doubles only Ditto's Defense", () => {
  expect(['Ditto', 'Mew'].map((species) => damage('Pound', {}, { item: 'Metal Powder', species }))).toEqual([18, 35]);
});

test('Leftovers heal a sixteenth a turn, and a Shell Bell an eighth of the damage dealt', () => {
  expect(duel({ item: 'Leftovers', hp: 100 }).play()).toShow('heal p1a 20');
  expect(duel({ item: 'Shell Bell', hp: 100 }).play({ p1: 'Dragon Rage' })).toShow('heal p1a 5');
});

test('a Scope Lens raises the critical stage by one, and a Stick by two for its own species', () => {
  expect(duel({ item: 'Scope Lens' }).odds({ p1: 'Pound' }, 'crit')).toBeFraction(1, 8);
  expect(duel({ item: 'Stick', species: "Farfetch'd" }).odds({ p1: 'Pound' }, 'crit')).toBeFraction(1, 4);
});

test('BrightPowder takes a tenth off accuracy', () => {
  expect(duel({}, { item: 'BrightPowder' }).odds({ p1: 'Pound' }, 'hit')).toBeFraction(90 * 655 + 36, 65536);
});

test('a Focus Band that works leaves 1 HP', () => {
  expect(duel({}, { item: 'Focus Band', hp: 10 }).play({ p1: 'Pound' }, { focusBand: true })).toShow('damage p2a 9');
});

test('a Macho Brace halves Speed', () => {
  expect(movers(duel({ item: 'Macho Brace' }).play({ p1: 'Pound', p2: 'Pound' }))).toEqual(['p2a', 'p1a']);
});
