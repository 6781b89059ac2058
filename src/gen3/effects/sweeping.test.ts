import { expect, test } from 'vitest';
import { doubles, duel } from '../build/duel.fixture.js';

test('Earthquake hits everyone else in position order, at full strength', () => {
  expect(doubles().play({ p1a: 'Earthquake' })).toShow('damage p2a 86', 'damage p1b 86', 'damage p2b 86');
});

test('Earthquake reaches Dig, for double', () => {
  expect(duel().play({ p1: 'Dig', p2: 'Earthquake' })).toShow('damage p1a 172');
});

test('Magnitude 10 has a power of 150, and 4 comes up five times in a hundred', () => {
  expect(duel().play({ p1: 'Magnitude' }, { magnitude: 6 })).toShow('activate p1a magnitude 10', 'damage p2a 128');
  expect(duel().odds({ p1: 'Magnitude' }, 'magnitude')).toBeFraction(65536 - 5 * 656, 65536);
});

test('Explosion halves Defense, and its user faints after the last target', () => {
  const battle = duel([{}, {}], { stats: { hp: 999 } });
  expect(battle.play({ p1: 'Explosion' })).toShow('damage p2a 422', 'faint p1a');
});

test("anyone's Damp stops an explosion, and spares its user", () => {
  const lines = doubles([{}, { ability: 'Damp' }]).play({ p1a: 'Explosion' });
  expect(lines).toShow('blocked p1b ability:damp');
  expect(lines).not.toShow('damage');
});
