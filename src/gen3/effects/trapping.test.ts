import { expect, test } from 'vitest';
import { duel, losses, turns } from '../build/duel.fixture.js';

test.each([0, 3])('E31 binding takes a sixteenth 2 + %i times', (bind) => {
  const battle = duel();
  const lines = [battle.play({ p1: 'Wrap' }, { bind }), ...turns(battle, 6)].flat();
  expect(losses(lines).slice(1)).toEqual(new Array(2 + bind).fill(20));
});

test('E31 binding ends when its user leaves', () => {
  expect(duel([{}, {}], { effects: { partiallytrapped: true } }).play({ p1: 'switch 2' })).not.toShow('damage');
});

test.each([
  [{ effects: { partiallytrapped: true } }, 'Pickup', false],
  [{ effects: { trapped: true } }, 'Pickup', false],
  [{ effects: { ingrain: true } }, 'Pickup', false],
  [{ ability: 'Shadow Tag' }, 'Shadow Tag', false],
  [{}, 'Arena Trap', false],
  [{ species: 'Pidgey' }, 'Arena Trap', true],
  [{ ability: 'Levitate' }, 'Arena Trap', true],
  [{ species: 'Aron' }, 'Magnet Pull', false],
  [{}, 'Magnet Pull', true],
])('E32 %j facing %s can switch: %s', (lead, ability, canSwitch) => {
  expect(duel([lead, {}], { ability }).battle.options('p1a').includes('switch 2')).toBe(canSwitch);
});
