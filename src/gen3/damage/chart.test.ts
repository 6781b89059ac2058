import { expect, test } from 'vitest';
import { getDex } from '../../games/emerald/index.js';
import { scenario } from '../../testing/index.js';
import { damage, duel } from '../build/duel.fixture.js';

const { chart, types } = getDex();

test('E44 the chart is 110 ordered rows over 17 types, and ends with the two that Foresight lifts', () => {
  expect([chart.length, types.all.length]).toEqual([110, 17]);
  expect(new Set(chart.map(({ tenths }) => tenths))).toEqual(new Set([0, 5, 20]));
  expect(chart.slice(-2)).toMatchObject([
    { attack: 'normal', defend: 'ghost' },
    { attack: 'fighting', defend: 'ghost' },
  ]);
});

test('E45 Ground does nothing to Flying', () => {
  expect(duel({}, { species: 'Pidgey' }).play({ p1: 'Mud Shot' })).toShow('noeffect');
});

test('E46 STAB comes before the chart, and Struggle skips both and Wonder Guard', () => {
  expect(damage('Water Gun', { species: 'Squirtle' }, { species: 'Charmander' })).toBe(52 * 2);
  const battle = duel(
    { species: 'Snorlax', moves: ['pound'], pp: [0] },
    { species: 'Duskull', ability: 'Wonder Guard' },
  );
  expect(battle.play({ p1: 'fight' })).toShow('move p1a struggle', 'damage p2a 44');
});

test('E47 each row rounds down to at least 1, and for the message a doubling cancels a halving', () => {
  expect(damage('Absorb', { level: 1 }, { species: 'Charizard' })).toBe(1);
  const neutral = duel({}, { species: 'Charizard' }).play({ p1: 'Powder Snow' });
  for (const message of ['supereffective', 'resisted']) expect(neutral).not.toShow(message);
  expect(duel({}, { species: 'Aerodactyl' }).play({ p1: 'Mud Shot' })).toShow('noeffect');
});

test("Starmie's Ice Beam does 79 to 93 to Charizard, as the Flying row comes before the Fire row", () => {
  expect(scenario('emerald', { p1: 'Starmie', p2: 'Charizard' }).damageRange({ p1: 'Ice Beam' })).toEqual([79, 93]);
});

test("E48 a move's type decides whether it is special", () => {
  const special = types.all.filter((type) => type.special).map(({ id }) => id);
  expect(special).toEqual(['fire', 'water', 'grass', 'electric', 'psychic', 'ice', 'dragon', 'dark']);
  expect(['Fire Punch', 'Hyper Voice'].map((move) => damage(move, { stats: { spa: 200 } }))).toEqual([128, 77]);
});

test('E51 Levitate stops Ground moves and Spikes, and its message replaces that of a miss', () => {
  const battle = duel({}, [{ ability: 'Levitate', side: { spikes: 3 } }, { ability: 'Levitate' }]);
  for (const hit of [true, false])
    expect(battle.play({ p1: 'Mud Shot' }, { hit })).toShow('blocked p2a ability:levitate');
  expect(battle.play({ p2: 'switch 2' })).not.toShow('damage');
});

test('E52 Wonder Guard stops whatever is not super effective overall', () => {
  const guarded = { species: 'Charizard', ability: 'Wonder Guard' };
  expect(['Pound', 'Powder Snow', 'Water Gun'].map((move) => damage(move, {}, guarded))).toEqual([0, 0, 70]);
});

test('a matchup needs one or two defending types, and a whole damage', () => {
  const dex = getDex();
  expect(() => dex.matchup('fire', [])).toThrow(/1 to 2 entries/);
  expect(() => dex.matchup('fire', ['grass', 'water', 'bug'])).toThrow(/1 to 2 entries/);
  expect(() => dex.matchup('fire', ['grass'], -3)).toThrow(/whole number/);
});
