import { expect, test } from 'vitest';
import { damage, duel, turns } from '../build/duel.fixture.js';

test('Reflect halves physical damage and Light Screen special, but neither a critical hit', () => {
  const [reflect, light] = [{ side: { reflect: true } }, { side: { lightscreen: true } }];
  expect([damage('Pound', {}, reflect), damage('Water Gun', {}, reflect), damage('Water Gun', {}, light)]).toEqual([
    18, 35, 18,
  ]);
  expect(duel({}, reflect).play({ p1: 'Pound' }, { crit: true })).toShow('damage p2a 70');
});

test.each(['Reflect', 'Light Screen', 'Mist', 'Safeguard'])(
  '%s ends with its fifth turn, and cannot be renewed',
  (move) => {
    const played = turns(duel(), 5, { p1: move });
    expect(played[3]).toShow('fail');
    expect(played.map((lines) => lines.some((line) => line.startsWith('fieldend')))).toEqual([
      false,
      false,
      false,
      false,
      true,
    ]);
  },
);

test('Brick Break removes both screens before it hits', () => {
  const battle = duel({}, { species: 'Pikachu', side: { reflect: true, lightscreen: true } });
  expect(battle.play({ p1: 'Brick Break' })).toShow('fieldend reflect', 'fieldend lightscreen', 'damage p2a 65');
});

test.each([
  [1, 40],
  [2, 53],
  [3, 80],
])('%i layers of Spikes take %i of 320 HP from a newcomer', (spikes, expected) => {
  expect(duel([{ side: { spikes } }, {}]).play({ p1: 'switch 2' })).toShow(`damage p1a ${expected} move:spikes`);
});

test('Spikes spare a Flying type, and stop at three layers', () => {
  expect(duel([{ side: { spikes: 1 } }, { species: 'Pidgey' }]).play({ p1: 'switch 2' })).not.toShow('damage');
  expect(duel({}, { side: { spikes: 3 } }).play({ p1: 'Spikes' })).toShow('fail');
});
