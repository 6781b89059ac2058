import { expect, test } from 'vitest';
import { duel, dummy, placed } from '../build/duel.fixture.js';

test('confusion lasts 2 to 5 turns, the last of which is safe', () => {
  const battle = duel();
  expect(battle.play({ p1: 'Confuse Ray', p2: 'Pound' })).toShow('start p2a confusion', 'activate p2a confusion');
  expect(battle.play({ p2: 'Pound' })).toShow('end p2a confusion', 'move pound');
});

test('Confuse Ray fails on a Substitute or the confused, but an added confusion passes a Substitute', () => {
  expect(duel(dummy(), placed({ substitute: true })).play({ p1: 'Confuse Ray' })).toShow('fail p2a');
  expect(duel(dummy(), placed({ confusion: 3 })).play({ p1: 'Confuse Ray' })).toShow('fail p2a');
  const battle = duel(dummy(), placed({ substitute: true }));
  expect(battle.play({ p1: 'Confusion' }, { secondary: true })).toShow('start p2a confusion');
});

test("half the time it hits itself with power 40, softened by its foe's Reflect", () => {
  const battle = duel(placed({ confusion: 5 }));
  expect(battle.odds({ p1: 'Surf' }, 'confusion')).toBeFraction(1, 2);
  expect(battle.play({ p1: 'Surf', p2: 'Reflect' }, { confusion: true })).toShow('damage p1a 35 effect:confusion');
  expect(battle.play({ p1: 'Surf' }, { confusion: true })).toShow('damage p1a 18');
});

test("from behind a Substitute it hits its foe's Substitute instead, or nothing", () => {
  const confused = placed({ confusion: 5, substitute: true });
  expect(duel(confused).play({ p1: 'Surf' }, { confusion: true })).not.toShow('damage');
  const battle = duel(confused, placed({ substitute: 100 }));
  battle.play({ p1: 'Surf' }, { confusion: true });
  expect([battle.active('p1').effects.substitute, battle.active('p2').effects.substitute]).toEqual([100, 65]);
});
