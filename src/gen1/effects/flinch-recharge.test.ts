import { expect, test } from 'vitest';
import { duel, dummy, placed } from '../build/duel.fixture.js';

test('a flinch costs a slower foe its move, and one that comes too late is dropped', () => {
  const battle = duel();
  expect(battle.play({ p1: 'Headbutt', p2: 'Pound' }, { secondary: true })).toShow('cant p2a effect:flinch');
  battle.play({ p2: 'Headbutt' }, { secondary: true });
  expect(battle.play({ p1: 'Pound' })).toShow('move pound');
});

test('a raging Pokémon keeps a late flinch, where linked Game Boys would disagree', () => {
  const battle = duel();
  expect(battle.play({ p1: 'Rage', p2: 'Headbutt' }, { secondary: true })).toShow('glitch p1a desync');
  expect(battle.play()).toShow('cant p1a effect:flinch');
});

test('Hyper Beam needs a recharge only if it hits and leaves its target standing', () => {
  const battle = duel();
  battle.play({ p1: 'Hyper Beam' });
  expect(battle.play()).toShow('cant p1a effect:recharge');
  expect(duel().play({ p1: 'Hyper Beam' }, { hit: false })).not.toShow('start mustrecharge');
  expect(duel(dummy(), [dummy({ hp: 1 }), dummy()]).play({ p1: 'Hyper Beam' })).not.toShow('start mustrecharge');
  expect(duel(dummy(), placed({ substitute: 1 })).play({ p1: 'Hyper Beam' })).not.toShow('start mustrecharge');
});
