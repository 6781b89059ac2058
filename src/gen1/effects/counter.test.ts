import { expect, test } from 'vitest';
import { duel, dummy, placed, versus } from '../build/duel.fixture.js';

test('Counter goes last, and doubles only a Normal or Fighting attack', () => {
  expect(duel().play({ p1: 'Counter', p2: 'Pound' })).toShow('damage p1a 35', 'damage p2a 70');
  expect(duel().play({ p1: 'Counter', p2: 'Pound' }, { hit: [true, false] })).toShow('miss p2a');
  expect(duel().play({ p1: 'Counter', p2: 'Peck' })).toShow('miss p2a');
  expect(duel().play({ p1: 'Counter', p2: 'Counter' })).toShow('miss p2a', 'miss p1a');
});

test('a 90-damage Body Slam that breaks a 50 HP Substitute is countered for 180', () => {
  const battle = duel(placed({ substitute: 50 }), dummy({ stats: { atk: 124 } }));
  expect(battle.play({ p1: 'Counter', p2: 'Body Slam' })).toShow('end p1a substitute', 'damage p2a 180');
});

test("Counter's critical hit is announced, and changes nothing", () => {
  expect(duel().play({ p1: 'Counter', p2: 'Pound' }, { crit: [false, true] })).toShow('damage p2a 70', 'crit p2a');
});

test('Counter goes by the move that its foe chose but never used, where linked Game Boys would disagree', () => {
  const battle = duel(dummy(), dummy({ status: 'par' }));
  battle.play({ p2: 'Peck' });
  expect(battle.play({ p1: 'Counter', p2: 'Pound' }, { paralysis: true })).toShow('glitch p1a desync', 'damage p2a 62');
});

test("Counter sees the last move that a trainer's AI looked at, if the trainer used none", () => {
  const counters = (moves) => {
    const battle = versus('sailor-1', dummy(), [{ moves, status: 'par' }]);
    battle.play({ p1: 'Pound' }, { paralysis: true });
    return battle.play({ p1: 'Counter' }, { paralysis: true });
  };
  expect(counters(['Peck', 'Pound'])).toShow('damage p2a 70');
  expect(counters(['Pound', 'Peck'])).toShow('miss p2a');
});
