import { getDex } from 'tallgrass';
import { expect, test } from 'vitest';
import { atLevel, freshSet, regrown, viewOf, withMove } from './sets.js';

const dex = getDex('red');
const stats = { hp: 28, atk: 16, def: 11, spe: 23, spc: 15 };
const fromSave = {
  species: 'pikachu',
  level: 10,
  exp: 1100,
  hp: 20,
  stats,
  moves: ['growl', 'surf'],
  pp: [7, 16],
  ppUps: [0, 1],
};

test("a new level drops a save's stats and experience, which would contradict it", () => {
  expect(viewOf(atLevel(fromSave, 50), 'wild', dex, [])).toMatchObject({ level: 50, hp: 110, maxHp: 110 });
});

test('the other moves keep their PP when one is taught or forgotten', () => {
  expect(withMove(fromSave, 0, null, dex)).toMatchObject({ moves: ['surf'], pp: [16], ppUps: [1] });
  expect(withMove(fromSave, 2, 'thunder', dex)).toMatchObject({ moves: ['growl', 'surf', 'thunder'], pp: [7, 16, 10] });
});

test('moves follow the species only until someone has chosen them', () => {
  expect(regrown(freshSet(dex, 'pikachu', 5), 'magikarp', 5, dex).moves).toEqual(['splash']);
  expect(regrown(fromSave, 'magikarp', 5, dex).moves).toEqual(fromSave.moves);
});

test('a fainted Pokémon can be looked at', () => {
  expect(viewOf({ ...fromSave, hp: 0 }, 'link', dex, [])).toMatchObject({ hp: 0, maxHp: 28 });
});
