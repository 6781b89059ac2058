import { expect, test } from 'vitest';
import { duel, dummy, placed } from '../build/duel.fixture.js';

test('sleep lasts 1 to 7 turns, passes a Substitute, and waking takes the turn', () => {
  const battle = duel(dummy(), placed({ substitute: true }));
  expect(battle.odds({ p1: 'Spore' }, 'sleepTurns')).toBeFraction(6, 7);
  expect(battle.play({ p1: 'Spore', p2: 'Pound' }, { sleepTurns: 1 })).toShow('status p2a slp', 'cant p2a status:slp');
  expect(battle.play({ p2: 'fight' }).at(-1)).toBe('cure p2a slp');
});

test('a sleep move fails on a miss or another status, but always lands on a recharging target', () => {
  expect(duel().play({ p1: 'Sing' }, { hit: false })).toShow('blocked p2a effect:miss');
  expect(duel(dummy(), dummy({ status: 'par' })).play({ p1: 'Sing' })).toShow('blocked p2a status:par');
  const battle = duel(dummy(), placed({ mustrecharge: true }, { status: 'par', moves: ['Hyper Beam'] }));
  expect(battle.play({ p1: 'Sing' })).toShow('cure p2a par', 'status p2a slp', 'end p2a mustrecharge');
  expect(battle.tags).not.toContain('hit');
});
