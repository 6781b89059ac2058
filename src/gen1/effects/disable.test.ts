import { expect, test } from 'vitest';
import { duel, dummy, placed, wild } from '../build/duel.fixture.js';

const moves = ['Pound', 'Tackle'];

test('Disable stops a random move at once, and for 1 to 8 of its turns', () => {
  const battle = duel(dummy(), dummy({ moves }));
  const lines = battle.play({ p1: 'Disable', p2: 'Tackle' }, { disable: 1, disableTurns: 1 });
  expect(lines).toShow('start p2a disable tackle', 'cant p2a effect:disable');
  expect(battle.battle.options('p2a')).toEqual(['move 1', 'run']);
  expect(battle.play({ p1: 'Disable', p2: 'Pound' })).toShow('fail p2a', 'end p2a disable');
});

test('Disable builds Rage, even when it misses', () => {
  const battle = duel(dummy(), placed({ rage: true }, { moves: ['Rage'] }));
  expect(battle.play({ p1: 'Disable', p2: 'pass' }, { hit: false })).toShow('boost p2a atk +1', 'fail p2a');
});

test('Disable passes over moves with no PP, where linked Game Boys would disagree', () => {
  const battle = duel(dummy(), dummy({ moves, pp: [0, 5] }));
  expect(battle.play({ p1: 'Disable' })).toShow('glitch p2a desync', 'start p2a disable tackle');
  expect(duel(dummy(), dummy({ moves, pp: [0, 0] })).play({ p1: 'Disable' })).toShow('glitch desync', 'fail p2a');
});

test('Disable stops a charge that Metronome called, where linked Game Boys would disagree', () => {
  const battle = duel(dummy({ stats: { spe: 200 } }), dummy({ moves: ['Metronome', 'Razor Wind'] }));
  battle.play({ p2: 'Metronome' }, { metronome: battle.battle.dex.moves.ids.indexOf('razorwind') });
  const lines = battle.play({ p1: 'Disable' }, { disable: 1, disableTurns: 7 });
  expect(lines).toShow('glitch p2a desync', 'cant p2a razorwind', 'end p2a twoturnmove');
});

test('left only a PP Up move without PP, which traps the cartridge in its menu, it struggles', () => {
  const battle = duel(placed({ disable: 5 }, { moves, pp: [5, 0], ppUps: [0, 1] }));
  expect(battle.play({ p1: 'fight' })).toShow('glitch p1a endless-loop', 'move struggle');
});

test('the computer struggles when its only move is disabled', () => {
  const battle = wild(dummy(), { moves: ['Pound'] });
  battle.play({ p1: 'Disable' }, { disableTurns: 7 });
  expect(battle.play()).toShow('move struggle');
});
