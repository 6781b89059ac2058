import { expect, test } from 'vitest';
import { getDex } from '../../../index.js';
import { later, withRules } from './later.fixture.js';

test('L1 L2 L3 L4 L5 off, Emerald has none of the moves', () => {
  const moves = ['Scald', 'Feint', 'Shadow Force', 'Trick Room', 'Gravity'];
  expect(moves.filter((move) => getDex('emerald').moves.find(move))).toEqual([]);
  expect(moves.filter((move) => getDex('emerald', [later('all')]).moves.find(move))).toEqual(moves);
});

test('L1 Scald burns 30 times in 100, and thaws its user and its target', () => {
  const duel = withRules('scald', { p1: 'Mew', p2: 'Snorlax' });
  expect(duel.odds({ p1: 'Scald' }, 'secondary')).toBeFraction(19680, 65536);
  expect(duel.play({ p1: 'Scald' }, { secondary: true })).toShow('damage p2a', 'status p2a brn');
  const frozen = withRules('scald', {
    p1: { species: 'Mew', status: 'frz' },
    p2: { species: 'Snorlax', status: 'frz' },
  });
  expect(frozen.play({ p1: 'Scald' })).toShow('cure p1a frz', 'move p1a scald', 'damage p2a', 'cure p2a frz');
});

test('L2 Feint works only on Protect or Detect, which it lifts for the ally', () => {
  const duel = withRules('feint', { p1: 'Mew', p2: 'Snorlax' });
  expect(duel.play({ p1: 'Feint', p2: 'Splash' })).toShow('move p1a feint', 'fail');
  expect(duel.play({ p1: 'Feint', p2: 'Endure' })).toShow('move p1a feint', 'fail');
  const pairs = withRules('feint', { doubles: true, p1: ['Mew', 'Muk'], p2: ['Snorlax', 'Golem'] });
  const lines = pairs.play({ p1a: 'Feint p2a', p1b: 'Pound p2a', p2a: 'Detect' });
  expect(lines).toShow('move p1a feint', 'damage p2a', 'end p2a protect', 'move p1b pound', 'damage p2a');
});

test('L3 Shadow Force hides its user from all but Lock-On and the weather, then strikes through Protect', () => {
  const duel = withRules('shadow-force', { p1: 'Mew', p2: 'Machamp', weather: 'hail' });
  expect(duel.play({ p1: 'Shadow Force', p2: 'Swift' })).toShow('prepare p1a', 'miss p1a', 'damage p1a weather:hail');
  expect(duel.play({ p2: 'Protect' })).toShow(
    'activate p2a protect',
    'move p1a shadowforce',
    'damage p2a',
    'end p2a protect',
  );
  expect(duel.pokemon('p1').moves[0].pp).toBe(4);
  duel.play({ p2: 'Lock-On' });
  expect(duel.play({ p1: 'Shadow Force', p2: 'Swift' })).not.toShow('miss p1a');
});

test('L4 Trick Room goes last, and for five turns the slower Pokémon goes first within a priority', () => {
  const duel = withRules('trick-room', { p1: 'Mew', p2: 'Snorlax' });
  const race = { p1: 'Splash', p2: 'Splash' };
  expect(duel.play({ p1: 'Trick Room', p2: 'Counter' })).toShow(
    'move p2a counter',
    'move p1a trickroom',
    'fieldstart trickroom',
  );
  expect(duel.play({ p1: 'Quick Attack', p2: 'Splash' })).toShow('move p1a', 'move p2a');
  expect(duel.play(race)).toShow('move p2a', 'move p1a');
  expect(duel.play(race)).not.toShow('fieldend');
  expect(duel.play(race)).toShow('move p2a', 'move p1a', 'fieldend trickroom');
  expect(duel.play(race)).toShow('move p1a', 'move p2a');
});

test('L4 Mirror Move copies Trick Room, and using it again ends it', () => {
  const duel = withRules('trick-room', { p1: 'Mew', p2: 'Snorlax' });
  duel.play({ p1: 'Trick Room' });
  expect(duel.play({ p2: 'Mirror Move' })).toShow('move p2a trickroom', 'fieldend trickroom');
});

test('L5 Gravity grounds Flying and Levitate, raises accuracy, bars leaps and fails if it is up', () => {
  const flier = { species: 'Skarmory', ability: 'Levitate', moves: ['Fly', 'Peck', 'Splash'] };
  const duel = withRules('gravity', { p1: 'Mew', p2: flier });
  expect(duel.play({ p1: 'Gravity', p2: 'Splash' })).toShow('fieldstart gravity', 'cant p2a effect:gravity');
  expect(duel.battle.options('p2a').filter((choice) => choice.startsWith('move'))).toEqual(['move 2']);
  expect(duel.odds({ p1: 'Zap Cannon' }, 'hit')).toBeFraction(655 * 83 + 36, 65536);
  expect(duel.play({ p1: 'Earthquake' })).toShow('damage p2a', 'supereffective p2a');
  expect(duel.play({ p1: 'Gravity' })).toShow('fail');
  duel.play();
  expect(duel.play()).toShow('fieldend gravity');
});

test('L5 Gravity brings down a Pokémon in the air, which loses that move', () => {
  const duel = withRules('gravity', { p1: 'Mew', p2: 'Skarmory' });
  duel.play({ p2: 'Fly' });
  const lines = duel.play({ p1: 'Gravity', p2: 'pass' });
  expect(lines).toShow('fieldstart gravity', 'end p2a airborne');
  expect(duel.battle.asked).toContain('p2a');
});
