import { expect, test } from 'vitest';
import { duel } from '../build/duel.fixture.js';

test("E40 Leech Seed drains an eighth to whoever stands in its user's position", () => {
  const battle = duel([{}, { hp: 100 }]);
  battle.play({ p1: 'Leech Seed' });
  expect(battle.play({ p1: 'switch 2' })).toShow('damage p2a 40 effect:leechseed', 'heal p1a 40');
});

test('E40 Liquid Ooze turns Leech Seed on its user, and Grass types are immune', () => {
  expect(duel({}, { ability: 'Liquid Ooze' }).play({ p1: 'Leech Seed' })).toShow('damage p1a 40 ability:liquidooze');
  expect(duel({}, { species: 'Oddish' }).play({ p1: 'Leech Seed' })).toShow('noeffect');
});
