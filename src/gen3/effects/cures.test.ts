import { expect, test } from 'vitest';
import { loadBattle } from '../../index.js';
import { duel } from '../build/duel.fixture.js';

test('a sleeper that Heal Bell wakes on the bench leaves no odds of sleep behind, so the battle can be stored', () => {
  const battle = duel([{}, { status: 'slp' }]);
  expect(battle.play({ p1: 'Heal Bell' })).toShow('cure slp');
  expect(loadBattle(battle.battle.toJSON()).view().sides[0].party[1].status).toBe(null);
});
