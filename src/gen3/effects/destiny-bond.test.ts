import { expect, test } from 'vitest';
import { duel } from '../build/duel.fixture.js';

test('E35 Destiny Bond faints the foe that knocks out its user, and Grudge empties that move', () => {
  expect(duel({ hp: 1 }).play({ p1: 'Destiny Bond', p2: 'Pound' })).toShow('faint p2a', 'faint p1a');
  const battle = duel({ hp: 1 });
  battle.play({ p1: 'Grudge', p2: 'Pound' });
  expect(battle.pokemon('p2').moves[0].pp).toBe(0);
});

test('E35 both lapse when their user next tries to move, even if it cannot', () => {
  const battle = duel({ hp: 1, status: 'slp', effects: { destinybond: true, grudge: true } });
  battle.play({ p1: 'Splash', p2: 'Pound' });
  expect(battle.pokemon('p2')).toMatchObject({ hp: 320, moves: [{ pp: 34 }] });
});
