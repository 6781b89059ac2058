import { expect, test } from 'vitest';
import { duel } from '../build/duel.fixture.js';

test("E36 a Ghost's Curse costs half, and takes a quarter each turn", () => {
  expect(duel({ species: 'Duskull' }).play({ p1: 'Curse' })).toShow('damage p1a 160', 'damage p2a 80 effect:curse');
});

test('a Pokémon that becomes a Ghost after choosing Curse lays it on a foe', () => {
  const battle = duel({ ability: 'Color Change', species: 'Pikachu', stats: { spe: 1 } });
  expect(battle.play({ p1: 'Curse', p2: 'Lick' })).toShow('typechange p1a ghost', 'start p2a curse');
});
