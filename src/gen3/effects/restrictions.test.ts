import { expect, test } from 'vitest';
import { duel, turns } from '../build/duel.fixture.js';
import { wild } from '../solo/solo.fixture.js';

const moves = ['pound', 'growl', 'ember'];

function menuAfter(move, luck) {
  const battle = duel({ moves: [move, 'ember'] }, { moves });
  battle.play({ p2: 'Pound' });
  battle.play({ p1: move }, luck);
  return battle;
}

const menu = (battle) => battle.battle.options('p2a').filter((option) => option !== 'run');

test.each([
  ['Torment', ['move 2', 'move 3']],
  ['Taunt', ['move 1', 'move 3']],
  ['Disable', ['move 2', 'move 3']],
  ['Imprison', ['move 1', 'move 2']],
])('E39 %s leaves %j', (move, expected) => {
  expect(menu(menuAfter(move))).toEqual(expected);
});

test('E39 Taunt lasts two turns and Disable up to five', () => {
  expect(menuAfter('Taunt').play()).toShow('end p2a taunt');
  expect(turns(menuAfter('Disable', { disable: 3 }), 4).at(-1)).toShow('end p2a disable');
});

test.each([
  ['Taunt', 'Growl', 'taunt'],
  ['Disable', 'Pound', 'disable'],
  ['Imprison', 'Ember', 'imprison'],
])('E39 %s stops a %s that was already chosen', (move, chosen, effect) => {
  const battle = duel({ moves: [move, 'ember'] }, { moves });
  battle.play({ p2: 'Pound' });
  expect(battle.play({ p1: move, p2: chosen })).toShow(`cant p2a effect:${effect}`);
});

test('E39 Imprison fails if no move is shared', () => {
  expect(duel({}, { moves }).play({ p1: 'Imprison' })).toShow('fail');
});

test('Encore ends once its move has been replaced', () => {
  const encored = duel({}, { moves: ['mimic'], effects: { encore: 5 } });
  expect(encored.play({ p1: 'Pound', p2: 'fight' })).toShow('activate p2a mimic pound', 'end p2a encore');
});

test('a wild Pokémon that picks the move that Torment bars picks again, and loses its run of Fury Cutters', () => {
  const runAfter = (aiMove) => {
    const battle = wild(
      { species: 'Mew', moves: ['torment', 'splash'] },
      { species: 'Mew', moves: ['furycutter', 'splash'] },
    );
    battle.play({ p1: 'Torment' }, { aiMove: 0 });
    expect(battle.play({ p1: 'Splash' }, { aiMove })).toShow('move p2a splash');
    return battle.active('p2').effects.furycutter;
  };
  expect(runAfter([1])).toBe(1);
  expect(runAfter([0, 1])).toBeUndefined();
});
