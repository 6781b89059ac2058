import { expect, test } from 'vitest';
import { duel, dummy, placed } from '../build/duel.fixture.js';

test('Transform copies all but HP and status, with 5 PP a move, until its user leaves', () => {
  const foe = placed({}, { species: 'Gyarados', moves: ['Surf', 'Bite'], stats: { atk: 150 } }, { atk: 2 });
  const battle = duel([dummy({ moves: ['Transform'] }), dummy()], foe);
  expect(battle.play({ p1: 'Transform' })).toShow('transform p1a gyarados', 'boost p1a atk +2');
  battle.play({ p1: 'Bite' });
  expect(battle.active('p1')).toMatchObject({
    types: ['water', 'flying'],
    stats: { atk: 300 },
    moves: [{ pp: 5 }, { pp: 4 }],
  });
  for (const p1 of ['switch 2', 'switch 1']) battle.play({ p1 });
  expect(battle.active('p1')).toMatchObject({ species: 'abra', moves: [{ id: 'transform', pp: 9 }] });
});

test('Transform reaches a flying foe, but fails if its own user was left out of reach, which would desync', () => {
  const hidden = placed({ invulnerable: true });
  expect(duel(dummy(), hidden).play({ p1: 'Transform' })).toShow('transform p1a');
  expect(duel(hidden).play({ p1: 'Transform' })).toShow('glitch p1a desync', 'fail p2a');
});

test("Conversion copies the foe's types, unless it is out of reach", () => {
  expect(duel(dummy(), dummy({ species: 'Gastly' })).play({ p1: 'Conversion' })).toShow('typechange p1a ghost poison');
  expect(duel(dummy(), placed({ invulnerable: true })).play({ p1: 'Conversion' })).toShow('fail p2a');
});
