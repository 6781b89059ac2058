import { expect, test } from 'vitest';
import { duel, dummy, placed } from '../build/duel.fixture.js';

test('Leech Seed passes a Substitute, and fails on a miss, a Grass type or a seeded target', () => {
  expect(duel(dummy(), placed({ substitute: true })).play({ p1: 'Leech Seed' })).toShow('start p2a leechseed');
  expect(duel().play({ p1: 'Leech Seed' }, { hit: false })).toShow('blocked p2a effect:miss');
  expect(duel(dummy(), 'Oddish').play({ p1: 'Leech Seed' })).toShow('blocked p2a type:grass');
  expect(duel(dummy(), placed({ leechseed: true })).play({ p1: 'Leech Seed' })).toShow('blocked p2a effect:leechseed');
});

test('Leech Seed heals its whole toll, even more than its victim had', () => {
  const battle = duel(dummy({ hp: 100 }), placed({ leechseed: true }, { hp: 3 }));
  expect(battle.play()).toShow('damage p2a 3', 'heal p1a 25', 'faint p2a');
});
