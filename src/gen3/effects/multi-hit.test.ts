import { expect, test } from 'vitest';
import { duel, losses } from '../build/duel.fixture.js';

test("a Mirror Coat that Mirror Move calls returns double Beat Up's last blow", () => {
  const battle = duel([{ moves: ['Mirror Coat', 'Assist'] }, { moves: ['Beat Up'] }], {
    moves: ['Water Gun', 'Mirror Move'],
  });
  battle.play({ p1: 'Mirror Coat', p2: 'Water Gun' });
  // A move that Assist calls leaves Mirror Coat as the last one that its target took.
  const lines = battle.play({ p1: 'Assist', p2: 'Mirror Move' });
  expect(losses(lines, 'p1a')).toEqual([2 * losses(lines).at(-1)!]);
});
