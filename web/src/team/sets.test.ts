import { getDex } from 'tallgrass';
import { expect, test } from 'vitest';
import { asSpecies, checkSet, freshSet, revised, withMove, withoutGaps } from './sets.js';

const dex = getDex('red');
const context = { game: 'red', kind: 'wild' } as const;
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

test('a new level keeps the damage, a faint and the moves, and drops the stats and experience of the old one', () => {
  const { stats, exp, hp, ...kept } = { ...fromSave, dvs: {} };
  expect(revised({ ...kept, stats, exp, hp }, { level: 50 }, context)).toEqual({ ...kept, level: 50, hp: 110 - 8 });
  expect(revised({ ...fromSave, hp: 0 }, { level: 11 }, context).hp).toBe(0);
  expect(revised(freshSet(dex, 'pikachu', 5), { level: 50 }, context).moves).toEqual(freshSet(dex, 'pikachu', 5).moves);
});

test('the other moves keep their PP when one is taught or forgotten', () => {
  expect(withoutGaps(withMove(fromSave, 0, '', dex))).toMatchObject({ moves: ['surf'], pp: [16], ppUps: [1] });
  expect(withoutGaps(withMove(fromSave, 3, 'thunder', dex))).toMatchObject({
    moves: ['growl', 'surf', 'thunder'],
    pp: [7, 16, 10],
  });
});

test('moves follow the species only until someone has chosen them', () => {
  expect(asSpecies(freshSet(dex, 'pikachu', 5), 'magikarp', context, dex).moves).toEqual(['splash']);
  expect(asSpecies(fromSave, 'magikarp', context, dex).moves).toEqual(fromSave.moves);
});

test('a fainted Pokémon passes the check, and one with too much HP does not', () => {
  expect(() => checkSet({ ...fromSave, hp: 0 }, context)).not.toThrow();
  expect(() => checkSet({ ...fromSave, hp: 29 }, context)).toThrow("Pikachu's HP");
});
