import { expect, test } from 'vitest';
import { duel, dummy, placed } from '../build/duel.fixture.js';

test('a multi-hit move lands 2 or 3 times in 3 of 8 each, and 4 or 5 in 1 of 8', () => {
  const battle = duel(placed({ xaccuracy: true }));
  const chances = [2, 3, 4, 5].map((hits) => `${battle.chanceOf({ p1: 'Fury Attack' }, `hitcount ${hits}`)}`);
  expect(chances).toEqual(['3/8', '3/8', '1/8', '1/8']);
});

test('every hit repeats the first, and its critical hit is announced once', () => {
  const lines = duel().play({ p1: 'Bonemerang' }, { crit: true });
  expect(lines.slice(2)).toEqual(['damage p2a 84', 'crit p2a', 'damage p2a 84', 'hitcount p2a 2']);
});

test('breaking a Substitute ends it on the first hit, but not on a later one', () => {
  expect(duel(dummy(), placed({ substitute: 5 })).play({ p1: 'Fury Attack' })).not.toShow('damage');
  const battle = duel(dummy(), placed({ substitute: 20 }));
  expect(battle.play({ p1: 'Fury Attack' }, { hits: 1 })).toShow('end p2a substitute', 'damage p2a 14', 'hitcount 3');
});

test('Twineedle has one chance to poison, after both hits', () => {
  expect(duel().play({ p1: 'Twineedle' }, { secondary: [true] })).toShow('hitcount 2', 'status p2a psn');
});
