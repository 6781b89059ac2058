import { expect, test } from 'vitest';
import { duel, dummy, wild } from '../build/duel.fixture.js';

test('Teleport and Roar do nothing outside a wild battle', () => {
  expect(duel().play({ p1: 'Teleport', p2: 'Roar' })).toShow('fail p1a', 'blocked p1a');
});

test('they end a wild battle, always from an equal level, and otherwise by a draw against a quarter of the foe’s', () => {
  expect(wild().play({ p1: 'Roar' })).toShow('flee p2a', 'result fled');
  expect(wild(dummy({ level: 19 })).chanceOf({ p1: 'Teleport' }, 'result fled')).toBeFraction(95, 120);
});
