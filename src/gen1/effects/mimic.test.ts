import { expect, test } from 'vitest';
import { duel, dummy, versus, wild } from '../build/duel.fixture.js';
import { loadBattle } from '../../games/red/index.js';

const moves = ['Surf', 'Bite'];

test("in a link battle Mimic copies a random move, which spends Mimic's PP", () => {
  const battle = duel(dummy({ moves: ['Mimic'] }), dummy({ moves }));
  expect(battle.play({ p1: 'Mimic' }, { hit: false })).toShow('fail p2a');
  expect(battle.play({ p1: 'Mimic' }, { mimic: 1 })).toShow('start p1a mimic bite');
  battle.play({ p1: 'Bite' });
  expect(battle.pokemon('p1').moves).toMatchObject([{ id: 'mimic', pp: 7 }]);
});

test('otherwise the player chooses in mid-turn, where the battle can be stored', () => {
  const battle = wild(dummy({ moves: ['Pound', 'Mimic'] }), { moves });
  battle.play({ p1: 'Mimic' });
  expect([battle.battle.request, battle.battle.options('p1a')]).toEqual(['mimic', ['move 1', 'move 2']]);
  expect(loadBattle(battle.battle.toJSON()).hash()).toBe(battle.battle.hash());
  expect(battle.play({ p1: 'move 2' })).toShow('start p1a mimic bite', 'move surf');
  expect(battle.active('p1').moves.map(({ id }) => id)).toEqual(['pound', 'bite']);
});

test('after a trainer switches, the copy lands in the second slot', () => {
  const battle = versus('juggler-1', dummy({ moves: ['Mimic', 'Pound'], stats: { spe: 1 } }), [{}, { moves }]);
  battle.play({ p1: 'Mimic' }, { aiAction: 1 });
  battle.play({ p1: 'move 1' });
  expect(battle.active('p1').moves.map(({ id }) => id)).toEqual(['mimic', 'surf']);
});

test('a Pokémon with one move gains that second slot, with no PP, and the battle can still be stored', () => {
  const battle = versus('juggler-1', dummy({ moves: ['Mimic'], stats: { spe: 1 } }), [{}, { moves }]);
  battle.play({ p1: 'Mimic' }, { aiAction: 1 });
  battle.play({ p1: 'move 1' });
  const stored = loadBattle(battle.battle.toJSON());
  expect(stored.view().sides[0].active[0].moves).toMatchObject([{ id: 'mimic' }, { id: 'surf', pp: 0 }]);
  expect(stored.options('p1a')).toEqual(['move 1']);
});
