import { expect, test } from 'vitest';
import { duel } from '../build/duel.fixture.js';

test('Metronome uses the move that it draws, and pays only for itself', () => {
  const battle = duel({ moves: ['Metronome'] });
  expect(battle.play({ p1: 'Metronome' }, { metronome: 0 })).toShow(
    'move p1a metronome',
    'move p1a pound',
    'damage p2a 35',
  );
  expect(battle.pokemon('p1').moves[0].pp).toBe(9);
});

test('Mirror Move repeats the last move that its user took, and fails without one', () => {
  expect(duel().play({ p1: 'Pound', p2: 'Mirror Move' })).toShow('move p2a pound', 'damage p1a 35');
  expect(duel().play({ p1: 'Mirror Move' })).toShow('blocked p1a effect:mirrormove');
});

test("Assist calls a teammate's move, fainted or not, but never Protect", () => {
  expect(duel([{}, { moves: ['Protect', 'Ember'], hp: 0 }]).play({ p1: 'Assist' })).toShow('move p1a ember');
  expect(duel([{}, { moves: ['Protect'] }]).play({ p1: 'Assist' })).toShow('fail');
});

test('Sleep Talk works only asleep, and passes over moves of two turns', () => {
  const moves = ['Sleep Talk', 'Fly', 'Pound'];
  const asleep = duel({ moves, status: 'slp', sleepTurns: 4 });
  expect(asleep.chanceOf({ p1: 'Sleep Talk' }, 'move p1a pound')).toBeFraction(1, 1);
  expect(duel({ moves }).play({ p1: 'Sleep Talk' })).toShow('fail');
});
