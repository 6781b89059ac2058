import { expect, test } from 'vitest';
import { scenario } from '../../testing/index.js';
import { duel } from '../build/duel.fixture.js';

test('E42 Ingrain heals a sixteenth each turn, and stops Roar', () => {
  expect(duel([{ hp: 1 }, {}]).play({ p1: 'Ingrain', p2: 'Roar' })).toShow('blocked p1a move:ingrain', 'heal p1a 20');
});

test("E104 Wish heals whoever is in its user's position next turn, by half of their own HP", () => {
  const battle = duel([{}, { hp: 1, stats: { hp: 100 } }]);
  battle.play({ p1: 'Wish' });
  expect(battle.play({ p1: 'switch 2' })).toShow('heal p1a 50 move:wish');
});

test("Swalot's Spit Up after one Stockpile does exactly 94 to Snorlax, with no critical hit or roll", () => {
  const battle = scenario('emerald', { p1: 'Swalot', p2: 'Snorlax' });
  battle.play({ p1: 'Stockpile' });
  expect(battle.play({ p1: 'Spit Up' })).toShow('damage p2a 94');
  expect(battle.tags).toEqual(['hit']);
});
