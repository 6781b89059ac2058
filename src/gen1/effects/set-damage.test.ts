import { expect, test } from 'vitest';
import { duel, dummy, wild } from '../build/duel.fixture.js';

test.each([
  ['Sonic Boom', 20],
  ['Dragon Rage', 40],
  ['Seismic Toss', 50],
  ['Night Shade', 50],
  ['Super Fang', 200],
])('R18 %s does %i from level 50, even to a Ghost, and draws only for accuracy', (move, damage) => {
  const battle = duel(dummy({ level: 50, stats: { spe: 200 } }), dummy({ species: 'Gastly' }));
  expect(battle.play({ p1: move })).toShow(`damage p2a ${damage}`);
  expect(battle.tags).toEqual(['hit']);
  expect(battle.play({ p1: move }, { hit: false })).toShow('miss p2a');
});

test('R18 Super Fang does at least 1', () => {
  expect(duel(dummy(), dummy({ hp: 1 })).play({ p1: 'Super Fang' })).toShow('faint p2a');
});

test("R18 Psywave is below one and a half times the level, and only the computer's can be 0", () => {
  expect(duel().play({ p1: 'Psywave' }, { psywave: 149 })).toShow('damage p2a 149');
  expect(() => duel().play({ p1: 'Psywave' }, { psywave: 150 })).toThrow(/No draw gives/);
  expect(wild(dummy(), { moves: ['Psywave'] }).play({}, { psywave: 0 })).not.toShow('damage');
  expect(duel().play({ p2: 'Psywave' }, { psywave: [0, 7] })).toShow('glitch p2a desync', 'damage p1a 7');
});

test('Psywave at level 1, which hangs the cartridge, does 1', () => {
  expect(duel(dummy({ level: 1 })).play({ p1: 'Psywave' })).toShow('glitch p1a endless-loop', 'damage p2a 1');
});
