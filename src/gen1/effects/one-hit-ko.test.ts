import { expect, test } from 'vitest';
import { duel, dummy } from '../build/duel.fixture.js';

test('R21 a one-hit KO needs at least equal Speed, and has its own message without it', () => {
  expect(duel().play({ p1: 'Horn Drill' })).toShow('damage p2a 400', 'activate p2a ohko', 'faint p2a');
  expect(duel(dummy({ stats: { spe: 99 } })).play({ p1: 'Horn Drill' })).toShow('blocked p2a effect:ohko');
  expect(duel().play({ p1: 'Horn Drill' }, { hit: false })).toShow('miss p2a');
  expect(duel(dummy(), dummy({ species: 'Gastly' })).play({ p1: 'Horn Drill' })).toShow('noeffect p2a');
});
