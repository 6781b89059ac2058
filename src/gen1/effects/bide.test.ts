import { expect, test } from 'vitest';
import { duel, dummy, wild } from '../build/duel.fixture.js';

test('Bide returns twice the last damage of each turn, even stale damage, and even to a Ghost', () => {
  const battle = duel(dummy(), dummy({ species: 'Gastly' }));
  battle.play({ p1: 'Bide', p2: 'Pound' });
  expect(battle.play({ p1: 'fight' })).toShow('activate p1a bide');
  expect(battle.play({ p1: 'fight' })).toShow('end p1a bide', 'damage p2a 140');
});

test('Bide with nothing stored misses', () => {
  const battle = duel();
  for (const p1 of ['Bide', 'fight']) battle.play({ p1 });
  expect(battle.play({ p1: 'fight' })).toShow('miss p2a');
});

test("when its foe faints, a player's Bide keeps the low byte, where linked Game Boys would disagree", () => {
  const battle = duel(dummy(), [dummy({ stats: { atk: 250 } }), dummy()]);
  // Sky Attack's 296 is stored, of which 40 is kept.
  battle.play({ p2: 'Sky Attack' });
  battle.play({ p1: 'Bide' });
  expect(battle.play({ p1: 'fight', p2: 'Self-Destruct' }, { hit: false })).toShow('glitch p1a desync');
  battle.play({ p2: 'switch 2' });
  expect(battle.play({ p1: 'fight' })).toShow('damage p2a 80');
});

test("when its foe faints, the computer's Bide forgets everything", () => {
  const battle = wild([dummy({ stats: { spe: 1 } }), dummy()], { moves: ['Bide'] });
  battle.play({ p1: 'Dragon Rage' });
  battle.play({ p1: 'Self-Destruct' }, { hit: false });
  battle.play({ p1: 'switch 2' });
  expect(battle.play()).toShow('miss p1a');
});
