import { expect, test } from 'vitest';
import { duel, dummy, placed, wild } from '../build/duel.fixture.js';

test('Wrap repeats its first damage 2 to 5 times, and its foe cannot move until the turn after', () => {
  const battle = duel();
  expect(battle.play({ p1: 'Wrap', p2: 'Pound' }, { crit: true })).toShow('damage p2a 26', 'cant p2a');
  expect(battle.battle.options('p2a')).toEqual(['fight', 'run']);
  expect(battle.play({ p1: 'fight', p2: 'fight' })).toShow('damage p2a 26', 'end p1a trapping');
  expect(battle.play({ p2: 'Pound' })).toShow('move pound');
});

test('Wrap holds a Ghost that it cannot hurt', () => {
  expect(duel(dummy(), dummy({ species: 'Gastly' })).play({ p1: 'Wrap', p2: 'Lick' })).toShow('noeffect', 'cant p2a');
});

test('a Wrap that misses still ends a recharge, so Hyper Beam is used again', () => {
  const battle = duel(dummy(), placed({ mustrecharge: true }, { moves: ['Hyper Beam'] }));
  expect(battle.play({ p1: 'Wrap' }, { hit: [false, true] })).toShow('miss p2a', 'move hyperbeam');
});

test('when its foe switches, Wrap is used afresh, and PP of 0 wraps round to 63', () => {
  const battle = duel(dummy({ moves: ['Wrap'], pp: [1] }), [dummy(), dummy()]);
  battle.play({ p1: 'Wrap' });
  expect(battle.play({ p1: 'fight', p2: 'switch 2' })).toShow('switch p2a 2', 'move wrap');
  expect(battle.active('p1').moves[0].pp).toBe(63);
});

test("after a switch, Metronome's Wrap becomes Metronome again, and Mirror Move's stays Wrap and desyncs", () => {
  const called = duel(dummy({ moves: ['Metronome'] }), [dummy(), dummy()]);
  called.play({ p1: 'Metronome' }, { metronome: called.battle.dex.moves.ids.indexOf('wrap') });
  expect(called.play({ p1: 'fight', p2: 'switch 2' })).toShow('move metronome');

  const mirrored = duel(dummy({ moves: ['Mirror Move'], stats: { spe: 1 } }), [dummy(), dummy()]);
  mirrored.play({ p1: 'Mirror Move', p2: 'Wrap' }, { hit: [false, true] });
  expect(mirrored.play({ p1: 'fight', p2: 'switch 2' })).toShow('glitch p1a desync', 'move wrap');
});

test('sleep that begins while a trapped turn is selected never counts down', () => {
  const battle = duel();
  battle.play({ p1: 'Wrap' });
  battle.play({ p1: 'fight', p2: 'fight' });
  battle.play({ p1: 'Spore' });
  battle.play({ p2: 'fight' });
  expect(battle.pokemon('p2').sleepTurns).toBe(1);
});

test("an item takes the place of one of Wrap's hits, and can end it", () => {
  const battle = wild({ party: [dummy()], bag: { xspeed: 1 } }, { moves: ['Pound'] });
  battle.play({ p1: 'Wrap' });
  expect(battle.play({ p1: 'item xspeed' })).toShow('end p1a trapping', 'move pound');
});
