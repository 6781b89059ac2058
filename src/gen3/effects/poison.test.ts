import { expect, test } from 'vitest';
import { duel, losses, turns } from '../build/duel.fixture.js';

test('E8 poison takes an eighth each turn', () => {
  expect(duel().play({ p1: 'Poison Powder' })).toShow('status p2a psn', 'damage p2a 40 status:psn');
});

test.each([{ species: 'Ekans' }, { species: 'Registeel' }, { ability: 'Immunity' }])(
  'E8 neither poison takes on %j',
  (target) => {
    for (const move of ['Poison Powder', 'Toxic'])
      expect(duel({}, target).chanceOf({ p1: move }, 'status')).toBeFraction(0, 1);
  },
);

test('E9 bad poison takes a rounded sixteenth times a count that stops at 15', () => {
  const rising = duel({}, { status: 'tox', stats: { hp: 335 } });
  expect(losses(turns(rising, 3).flat())).toEqual([20, 40, 60]);
  expect(losses(duel({}, { status: 'tox', effects: { toxic: 15 } }).play())).toEqual([300]);
});

test('E9 switching out resets the count, but the poison stays bad', () => {
  const battle = duel({}, [{ status: 'tox', effects: { toxic: 5 } }, {}]);
  battle.play({ p2: 'switch 2' });
  expect(battle.play({ p2: 'switch 1' })).toShow('damage p2a 20 status:tox');
});

test('E58 Immunity cures poison after any move', () => {
  expect(duel({}, { ability: 'Immunity', status: 'psn' }).play({ p1: 'Splash' })).toShow(
    'cure p2a psn ability:immunity',
  );
});
