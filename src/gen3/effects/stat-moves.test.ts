import { expect, test } from 'vitest';
import { duel } from '../build/duel.fixture.js';

test('Memento fails, and spares its user, when both stats are as low as they go', () => {
  const lines = duel({}, { boosts: { atk: -6, spa: -6 } }).play({ p1: 'Memento' });
  expect(lines).toShow('fail');
  expect(lines).not.toShow('faint');
});

test('Ancient Power raises nothing when all five stats are at their limit', () => {
  const boosts = { atk: 6, def: 6, spa: 6, spd: 6, spe: 6 };
  expect(duel({ boosts }).play({ p1: 'Ancient Power' }, { secondary: true })).not.toShow('boost');
});
