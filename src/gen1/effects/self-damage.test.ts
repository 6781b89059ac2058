import { expect, test } from 'vitest';
import { duel, dummy, placed } from '../build/duel.fixture.js';

test('recoil is a quarter of the HP taken, and at least 1', () => {
  expect(duel().play({ p1: 'Double-Edge' })).toShow('damage p2a 86', 'damage p1a 21 effect:recoil');
  expect(duel(dummy(), dummy({ hp: 2 })).play({ p1: 'Double-Edge' })).toShow('damage p1a 1 effect:recoil');
});

test('a Jump Kick that fails costs 1 HP, even on a Ghost', () => {
  expect(duel(dummy(), 'Gastly').play({ p1: 'Jump Kick' })).toShow('noeffect', 'damage p1a 1 effect:crash');
});

test('Explosion faints its user even on a miss, which builds Rage, but not on breaking a Substitute', () => {
  const raging = placed({ rage: true }, { moves: ['Rage'] });
  expect(duel(dummy(), raging).play({ p1: 'Explosion' }, { hit: false })).toShow('boost p2a atk +1', 'faint p1a');
  expect(duel(dummy(), placed({ substitute: true })).play({ p1: 'Explosion' })).not.toShow('damage');
});
