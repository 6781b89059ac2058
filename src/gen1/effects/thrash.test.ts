import { expect, test } from 'vitest';
import { duel } from '../build/duel.fixture.js';

test('Thrash goes on for 2 or 3 more turns at no cost, and ends in confusion', () => {
  const battle = duel();
  battle.play({ p1: 'Thrash' }, { thrashTurns: 1 });
  battle.play();
  expect(battle.play()).not.toShow('start confusion');
  expect(battle.play()).toShow('start p1a confusion', 'damage p2a 77', 'end p1a lockedmove');
  expect(battle.active('p1').moves[0].pp).toBe(19);
});
