import { expect, test } from 'vitest';
import { dummy, wild } from '../build/duel.fixture.js';

const slow = dummy({ stats: { spe: 25 } });

test('running always works at equal Speed; below it, each try adds 30 in 256 until the player fights', () => {
  expect(wild().play({ p1: 'run' })).toShow('result fled');
  const battle = wild(slow);
  expect(battle.odds({ p1: 'run' }, 'run')).toBeFraction(33, 256);
  expect(battle.play({ p1: 'run' })).toShow('flee p1a false', 'move splash');
  expect(battle.odds({ p1: 'run' }, 'run')).toBeFraction(63, 256);
  battle.play({ p1: 'Splash' });
  expect(battle.odds({ p1: 'run' }, 'run')).toBeFraction(33, 256);
});

test('running always works from a foe with under 4 Speed', () => {
  expect(wild(dummy({ stats: { spe: 1 } }), { stats: { spe: 3 } }).play({ p1: 'run' })).toShow('result fled');
});

test("instead of replacing, the player has one try at running, on the first member's Speed", () => {
  const battle = wild([{ ...slow, hp: 0 }, dummy({ hp: 1 }), dummy()], { moves: ['Pound'] });
  battle.play();
  expect(battle.odds({ p1: 'run' }, 'run')).toBeFraction(33, 256);
  battle.play({ p1: 'run' });
  expect(battle.battle.options('p1a')).toEqual(['switch 3']);
});
