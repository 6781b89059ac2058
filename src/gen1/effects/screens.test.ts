import { expect, test } from 'vitest';
import { duel, dummy, placed } from '../build/duel.fixture.js';

test.each(['Mist', 'Focus Energy', 'Reflect', 'Light Screen'])(
  '%s fails if it is up, and ends on switching',
  (move) => {
    const battle = duel([dummy(), dummy()]);
    battle.play({ p1: move });
    expect(battle.play({ p1: move })).toShow('fail p1a');
    for (const p1 of ['switch 2', 'switch 1']) battle.play({ p1 });
    expect(battle.play({ p1: move })).toShow('start p1a');
  },
);

test('Substitute at exactly a quarter of full HP works, and leaves its user at 0', () => {
  expect(duel(dummy({ hp: 100 })).play({ p1: 'Substitute' })).toShow(
    'start p1a substitute',
    'damage p1a 100',
    'faint p1a',
  );
  expect(duel(dummy({ hp: 99 })).play({ p1: 'Substitute' })).toShow('blocked p1a effect:tooweak');
  expect(duel(placed({ substitute: 1 })).play({ p1: 'Substitute' })).toShow('blocked p1a effect:substitute');
});

test('a Substitute stands at 0 HP', () => {
  const battle = duel(dummy(), placed({ substitute: 40 }));
  expect(battle.play({ p1: 'Dragon Rage' })).toShow('activate p2a substitute');
  expect(battle.active('p2').effects).toEqual({ substitute: 0 });
});
