import { expect, test } from 'vitest';
import { dummy, versus, wild } from '../build/duel.fixture.js';

const thrower = { party: [dummy()], bag: { pokeball: 1, greatball: 1, ultraball: 1, masterball: 1 } };
const chance = (ball, foe) => wild(thrower, foe).chanceOf({ p1: `item ${ball}` }, 'result caught');

// Bulbasaur's catch rate is 45.
const species = 'Bulbasaur';

test("a catch needs a draw within the ball's range and the catch rate, then one against the HP left", () => {
  expect(chance('pokeball', { species })).toBeFraction(46 * 86, 256 * 256);
  expect(chance('greatball', { species })).toBeFraction(46 * 128, 201 * 256);
  expect(chance('ultraball', { species, hp: 1 })).toBeFraction(46, 151);
  expect(chance('masterball', { species })).toBeFraction(1, 1);
});

test('sleep and freezing add 25 sure draws, and other statuses 12', () => {
  expect(chance('pokeball', { species, status: 'slp' })).toBeFraction(25 * 256 + 46 * 86, 256 * 256);
  expect(chance('pokeball', { species, status: 'par', hp: 1 })).toBeFraction(58, 256);
});

test('a failed throw shakes by the odds alone', () => {
  const shakes = (foe) => wild(thrower, foe).play({ p1: 'item pokeball' }, { ball: 255 });
  expect(shakes({ species })).toShow('ball pokeball 0 false');
  expect(shakes({ species, status: 'par' })).toShow('ball pokeball 1 false');
  expect(shakes({ hp: 1 })).toShow('ball pokeball 3 false');
});

test('a trainer knocks a ball away, and it is lost with the turn', () => {
  const battle = versus('lass-1', thrower);
  expect(battle.play({ p1: 'item masterball' })).toShow('blocked p2a item:masterball', 'move splash');
  expect(battle.battle.view().sides[0].bag).not.toHaveProperty('masterball');
});
