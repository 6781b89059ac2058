import { expect, test } from 'vitest';
import { duel, turns } from '../duel.fixture.js';

test("E36 a Ghost's Curse costs half, and takes a quarter each turn", () => {
  expect(duel({ species: 'Duskull' }).play({ p1: 'Curse' })).toShow('damage p1a 160', 'damage p2a 80 effect:curse');
});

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

test('E109 Perish Song counts 3, 2, 1, 0 for all but those with Soundproof', () => {
  const battle = duel({}, { ability: 'Soundproof' });
  const lines = [battle.play({ p1: 'Perish Song' }), ...turns(battle, 3)];
  lines.forEach((turn, index) => expect(turn).toShow(`activate p1a perishsong ${3 - index}`));
  expect(battle.battle.result).toBe('p2');
});

test('a Pokémon that becomes a Ghost after choosing Curse lays it on a foe', () => {
  const battle = duel({ ability: 'Color Change', species: 'Pikachu', stats: { spe: 1 } });
  expect(battle.play({ p1: 'Curse', p2: 'Lick' })).toShow('typechange p1a ghost', 'start p2a curse');
});
