import { expect, test } from 'vitest';
import { duel, losses, turns } from '../build/duel.fixture.js';

test.each([
  ['Drizzle', 'Rain Dance', 'raindance'],
  ['Drought', 'Sunny Day', 'sunnyday'],
  ['Sand Stream', 'Sandstorm', 'sandstorm'],
])('E54 %s brings endless weather, and %s five turns of it', (ability, move, weather) => {
  expect(duel({ ability }).battle.view()).toMatchObject({ weather, weatherTurns: null });
  const battle = duel();
  battle.play({ p1: move });
  expect(turns(battle, 4).at(-1)).toShow(`weather ${weather} end`);
});

test.each([
  ['sandstorm', {}, 20],
  ['sandstorm', { species: 'Nosepass' }, 0],
  ['sandstorm', { species: 'Diglett' }, 0],
  ['sandstorm', { species: 'Mawile' }, 0],
  ['sandstorm', { ability: 'Sand Veil' }, 0],
  ['sandstorm', { ability: 'Cloud Nine' }, 0],
  ['hail', { species: 'Nosepass' }, 20],
  ['hail', { species: 'Snorunt' }, 0],
  ['hail', { ability: 'Air Lock' }, 0],
])('E105 %s takes from %j %i HP', (weather, part, expected) => {
  expect(losses(duel({}, part, { weather }).play())[0] ?? 0).toBe(expected);
});

test('E105 weather reaches neither Dig nor Dive, and does no harm as it ends', () => {
  expect(duel({}, {}, { weather: 'hail' }).play({ p1: 'Dig', p2: 'Dive' })).not.toShow('damage');
  expect(duel({}, {}, { weather: 'hail', weatherTurns: 1 }).play()).not.toShow('damage');
});
