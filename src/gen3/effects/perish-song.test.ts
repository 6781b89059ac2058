import { expect, test } from 'vitest';
import { duel, turns } from '../build/duel.fixture.js';

test('E109 Perish Song counts 3, 2, 1, 0 for all but those with Soundproof', () => {
  const battle = duel({}, { ability: 'Soundproof' });
  const lines = [battle.play({ p1: 'Perish Song' }), ...turns(battle, 3)];
  lines.forEach((turn, index) => expect(turn).toShow(`activate p1a perishsong ${3 - index}`));
  expect(battle.battle.result).toBe('p2');
});
