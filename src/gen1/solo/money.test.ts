import { expect, test } from 'vitest';
import { duel, dummy, versus, wild } from '../build/duel.fixture.js';

test("the prize is the class's base times the last Pokémon's level, with twice the level for each Pay Day", () => {
  const battle = versus('brock-1', dummy({ level: 20 }), [
    { level: 50, hp: 0 },
    { level: 14, hp: 1 },
  ]);
  expect(battle.play({ p1: 'Pay Day' })).toShow(`money ${99 * 14 + 40}`, 'result p1');
  expect(battle.battle.view().money).toBe(1426);
  expect(duel(dummy(), dummy({ hp: 1 })).play({ p1: 'Pay Day' })).not.toShow('money');
});

test("Pay Day's coins survive Teleport, but not running, or Teleport after a faint", () => {
  const money = (...turns) => {
    const battle = wild([dummy(), dummy()], { species: 'Gastly', moves: ['Pay Day'] });
    for (const p1 of turns) battle.play({ p1 });
    return battle.battle.view().money;
  };
  expect(money('Splash', 'Teleport')).toBe(200);
  expect(money('Splash', 'run')).toBe(0);
  expect(money('Splash', 'Explosion', 'switch 2', 'Teleport')).toBe(0);
});
