import { expect, test } from 'vitest';
import { machineOf } from '../../core/live-battle.js';
import { duel, dummy, wild } from '../build/duel.fixture.js';
import { Field } from './offsets.js';
import { tidy } from './tidy.js';

function lastDamageKept(battle, move = 'Dragon Rage') {
  battle.play({ p1: move });
  const b = machineOf(battle.battle);
  tidy(b);
  return b.s[Field.LastDamage];
}

test('the last damage is forgotten when nothing can read it', () => {
  expect(lastDamageKept(duel())).toBe(0);
});

test('it is kept for a trap, or for Counter, Bide or Metronome anywhere in the battle or still to be learnt', () => {
  expect(lastDamageKept(duel(), 'Wrap')).toBe(14);
  for (const move of ['Counter', 'Bide', 'Metronome']) {
    expect(lastDamageKept(duel(dummy(), [dummy(), dummy({ moves: [move] })]))).toBe(40);
  }
  expect(lastDamageKept(wild(dummy({ species: 'Hitmonchan' })))).toBe(40);
});
