import { expect, test } from 'vitest';
import { duel } from '../build/duel.fixture.js';

test.each([
  ['Future Sight', 69],
  ['Doom Desire', 102],
])('E108 %s fixes its damage on use and lands two turns on, with no STAB, chart or critical hit', (move, expected) => {
  const battle = duel({}, [{}, { species: 'Umbreon', stats: { def: 999, spd: 999 } }]);
  battle.play({ p1: move });
  expect(battle.play({ p2: 'switch 2' })).not.toShow('damage');
  expect(battle.play()).toShow(`damage p2a ${expected}`);
  expect(battle.tags).toEqual(['hit', 'roll']);
});
