import { expect, test } from 'vitest';
import { duel, dummy, placed } from '../build/duel.fixture.js';

test('Rage never ends, costs one PP, and builds with every hit taken, up to +6', () => {
  const battle = duel(placed({}, {}, { atk: 3 }));
  expect(battle.play({ p1: 'Rage', p2: 'Double Kick' })).toShow('boost p1a atk +1 effect:rage', 'boost p1a atk +1');
  battle.play({ p2: 'Double Kick' });
  expect(battle.active('p1')).toMatchObject({ boosts: { atk: 6 }, moves: [{ pp: 19 }] });
  expect(battle.battle.asked).toEqual(['p2a']);
});

test('after hitting itself, a raging Pokémon attacks with power 40', () => {
  const battle = duel(placed({ confusion: 3, xaccuracy: true }), dummy());
  expect(battle.play({ p1: 'Rage' })).toShow('damage p2a 18');
  battle.play({}, { confusion: true });
  expect(battle.play()).toShow('move rage', 'damage p2a 35');
});
