import { expect, test } from 'vitest';
import { doubles, duel, movers, turns } from '../build/duel.fixture.js';

test('E27 Uproar goes on for two to five turns, and wakes all but those with Soundproof', () => {
  const battle = doubles([{}, { status: 'slp', ability: 'Soundproof' }], [{}, { status: 'slp' }]);
  const first = battle.play({ p1: 'Uproar' }, { uproar: 3 });
  expect(first).toShow('cure p2b slp move:uproar');
  expect(first).not.toShow('cure p1b');
  expect(movers(turns(battle, 5).flat())).toHaveLength(4);
});

test('E28 Bide returns double the damage of two turns, and fails with none', () => {
  const battle = duel();
  battle.play({ p1: 'Bide', p2: 'Pound' });
  battle.play({ p2: 'Pound' });
  expect(battle.play()).toShow('damage p2a 140');
  battle.play({ p1: 'Bide' });
  expect(turns(battle, 2)[1]).toShow('fail');
});

test.each([0, 1])('E29 Thrash goes on for 2 + %i turns, and then confuses its user', (rampage) => {
  const battle = duel();
  battle.play({ p1: 'Thrash' }, { rampage });
  const later = turns(battle, 1 + rampage);
  expect(later.flat().filter((line) => line.includes('confusion'))).toHaveLength(1);
  expect(later.at(-1)).toShow('move p1a thrash', 'start p1a confusion');
});

test('E34 Rage raises Attack at each hit taken, until another move is chosen', () => {
  const battle = duel();
  battle.play({ p1: 'Rage', p2: 'Double Kick' });
  expect(battle.active('p1').boosts).toEqual({ atk: 2 });
  expect(battle.play({ p1: 'Splash', p2: 'Pound' })).not.toShow('boost');
});
