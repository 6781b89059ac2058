import { expect, test } from 'vitest';
import { duel } from '../build/duel.fixture.js';

test.each([
  ['building', 'swift', 'status p2a par', 'normal'],
  ['grass', 'stunspore', 'status p2a psn', 'grass'],
  ['sand', 'earthquake', 'boost p2a accuracy -1', 'ground'],
  ['water', 'surf', 'boost p2a atk -1', 'water'],
  ['mountain', 'rockslide', 'start p2a confusion', 'rock'],
])('on %s Nature Power is %s, Secret Power gives "%s", and Camouflage turns %s', (terrain, move, effect, type) => {
  const battle = () => duel({}, {}, { terrain });
  expect(battle().play({ p1: 'Nature Power' })).toShow(`move p1a ${move}`);
  expect(battle().play({ p1: 'Secret Power' }, { secondary: true })).toShow(effect);
  expect(battle().play({ p1: 'Camouflage' })).toShow(`typechange p1a ${type}`);
});

test('Camouflage fails for a Pokémon that has the type already', () => {
  expect(duel({ species: 'Rattata' }).play({ p1: 'Camouflage' })).toShow('fail');
});
