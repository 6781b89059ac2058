import { expect, test } from 'vitest';
import { duel } from '../build/duel.fixture.js';

/** How many draws of the 65,536 are below `percent`, modulo 100. */
const draws = (percent) => 655 * Math.min(percent, 100) + Math.min(percent, 36);
const hitOdds = (move, p1, p2, rest) => duel(p1, p2, rest).odds({ p1: move }, 'hit');

test('E83 accuracy less evasion, held to six either way, scales accuracy by its own table', () => {
  [33, 36, 43, 50, 60, 75, 100, 133, 166, 200, 233, 266, 300].forEach((scale, index) => {
    expect(hitOdds('Zap Cannon', { boosts: { accuracy: index - 6 } })).toBeFraction(draws(scale >> 1), 65536);
  });
  expect(hitOdds('Pound', { boosts: { accuracy: -6 } }, { boosts: { evasion: 6 } })).toBeFraction(draws(33), 65536);
});

test.each([
  ['Zap Cannon', { ability: 'Compound Eyes' }, {}, 65],
  ['Pound', {}, { ability: 'Sand Veil' }, 80],
  ['Pound', { ability: 'Hustle' }, {}, 80],
  ['Ember', { ability: 'Hustle' }, {}, 100],
  ['Pound', {}, { item: 'Bright Powder' }, 90],
  ['Pound', {}, { item: 'Lax Incense' }, 95],
])('E84 in a sandstorm, %s by %j on %j has accuracy %i', (move, p1, p2, percent) => {
  expect(hitOdds(move, p1, p2, { weather: 'sandstorm' })).toBeFraction(draws(percent), 65536);
});

test('E85 Thunder has accuracy 50 in sun, and takes no draw in rain, as Swift and Vital Throw never do', () => {
  expect(hitOdds('Thunder', {}, {}, { weather: 'sunnyday' })).toBeFraction(draws(50), 65536);
  const battle = duel({}, {}, { weather: 'raindance' });
  for (const move of ['Thunder', 'Swift', 'Vital Throw']) {
    expect(battle.play({ p1: move })).toShow('damage p2a');
    expect(battle.tags).not.toContain('hit');
  }
});

test.each([
  ['Pound', {}, 4096],
  ['Slash', {}, 8192],
  ['Pound', { item: 'Scope Lens' }, 8192],
  ['Pound', { effects: { focusenergy: true } }, 16384],
  ['Pound', { species: 'Chansey', item: 'Lucky Punch' }, 16384],
  ['Slash', { species: "Farfetch'd", item: 'Stick' }, 21846],
  ['Slash', { species: "Farfetch'd", item: 'Stick', effects: { focusenergy: true } }, 32768],
])('E87 %s by %j is critical for %i draws', (move, user, count) => {
  expect(duel(user).odds({ p1: move }, 'crit')).toBeFraction(count, 65536);
});

test.each(['Battle Armor', 'Shell Armor'])('E88 %s prevents critical hits without a draw', (ability) => {
  const battle = duel({}, { ability });
  battle.play({ p1: 'Slash' });
  expect(battle.tags).toEqual(['hit', 'roll']);
});
