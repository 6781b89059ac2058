import { expect, test } from 'vitest';
import { duel } from '../duel.fixture.js';
import { damageOdds, knockoutOdds, matchups } from '../index.js';

const user = (species: string, ...moves: string[]) => ({ species, moves });
const fractions = (...args: Parameters<typeof knockoutOdds>) =>
  knockoutOdds(...args).knockouts.map(({ fraction }) => fraction);

test("Red's damage has 39 rolls, and Emerald's 16", () => {
  const rolls = (game: 'red' | 'emerald') =>
    damageOdds(duel(game, user('Mewtwo', 'Psychic'), { species: 'Weedle' }), 1).damage.rolls;
  expect(rolls('red').map(({ fraction }) => fraction)).toEqual(new Array(39).fill('1/39'));
  expect(rolls('emerald').map(({ fraction }) => fraction)).toEqual(new Array(16).fill('1/16'));
});

test('the chances of a hit and of a critical hit leave out whatever stops the move from being used', () => {
  const red = damageOdds(duel('red', { ...user('Tauros', 'Body Slam'), status: 'par' }, { species: 'Chansey' }), 1);
  expect([red.hitChance, red.critChance]).toEqual([255 / 256, 55 / 256]);
  const emerald = damageOdds(duel('emerald', user('Absol', 'Slash'), { species: 'Chansey' }), 'slash');
  expect(emerald.critChance).toBe(1 / 8);
  expect(damageOdds(duel('emerald', user('Absol', 'Slash'), { species: 'Cloyster' }), 1).critChance).toBe(0);
});

test.each(['red', 'emerald'] as const)('in %s an immune defender takes nothing, and the message says so', (game) => {
  const odds = damageOdds(duel(game, user('Tauros', 'Body Slam'), { species: 'Gengar' }), 1);
  expect(odds).toMatchObject({ damage: { min: 0, max: 0 }, critDamage: { max: 0 }, message: 'noeffect' });
});

test.each(['red', 'emerald'] as const)(
  'in %s a two-turn move is followed to its hit, and counts as one use',
  (game) => {
    const battle = duel(game, user('Venusaur', 'Solar Beam'), { species: 'Golem' });
    expect(damageOdds(battle, 1).damage.min).toBeGreaterThan(400);
    expect(knockoutOdds(battle, [1]).knockouts[0].chance).toBeGreaterThan(0.99);
  },
);

test('Future Sight is followed until it lands', () => {
  expect(
    damageOdds(duel('emerald', user('Xatu', 'Future Sight'), { species: 'Snorlax' }), 1).damage.min,
  ).toBeGreaterThan(40);
});

test('a use of Future Sight lasts until it lands', () => {
  const battle = duel('emerald', user('Xatu', 'Future Sight'), { species: 'Snorlax', hp: 30 });
  const [once, twice] = knockoutOdds(battle, [1], { uses: 2 }).knockouts.map(({ chance }) => chance);
  expect([once, twice]).toEqual([expect.closeTo(0.9, 2), expect.closeTo(0.99, 2)]);
});

test.each(['red', 'emerald'] as const)('in %s a move that hits several times gives each hit and the total', (game) => {
  const { damage, critDamage, multiHit } = damageOdds(
    duel(game, user('Fearow', 'Fury Attack'), { species: 'Snorlax' }),
    1,
  );
  expect(multiHit).toMatchObject({ minHits: 2, maxHits: 5 });
  expect([multiHit!.totals[0].damage, multiHit!.totals.at(-1)!.damage]).toEqual([2 * damage.min, 5 * critDamage.max]);
});

test("a trainer's Pokémon can be the attacker, whatever its AI would choose", () => {
  const battle = duel('emerald', { species: 'Taillow', level: 14 }, { trainer: 'roxanne1' });
  expect(damageOdds(battle, 'Rock Throw', { attacker: 'p2a' }).message).toBe('supereffective');
  expect(damageOdds(battle, 'Tackle', { attacker: 'p2a' }).message).toBeNull();
});

test('a spread move is judged on the defender asked for, though it hits another first', () => {
  const pair = (...party: string[]) => ({ party: party.map((species) => user(species, 'Rock Slide')) });
  const battle = duel('emerald', pair('Golem', 'Zubat'), pair('Machamp', 'Charizard'), { doubles: true });
  expect(damageOdds(battle, 1, { defender: 'p2a' }).message).toBe('resisted');
  expect(damageOdds(battle, 1, { defender: 'p2b' })).toMatchObject({ message: 'supereffective', critChance: 1 / 16 });
  expect(damageOdds(battle, 1, { defender: 'p2b' }).hitChance).toBeCloseTo(0.9, 2);
});

test("knockout odds count Red's miss in 256", () => {
  const battle = duel('red', user('Dratini', 'Dragon Rage'), { species: 'Snorlax', hp: 80 });
  expect(fractions(battle, [1], { uses: 2 })).toEqual(['0/1', `${255 ** 2}/${256 ** 2}`]);
});

test('knockout odds count berries, Leftovers and poison, and a sequence of moves', () => {
  const usesToWin = (defender: object, ...moves: string[]) => {
    const battle = duel('emerald', user('Dratini', 'Dragon Rage', 'Seismic Toss'), {
      species: 'Pidgey',
      hp: 80,
      ...defender,
    });
    return fractions(battle, moves).indexOf('1/1') + 1;
  };
  expect(usesToWin({}, 'Dragon Rage')).toBe(2);
  expect(usesToWin({ item: 'Sitrus Berry' }, 'Dragon Rage')).toBe(3);
  expect(usesToWin({ item: 'Leftovers' }, 'Dragon Rage')).toBe(3);
  expect(usesToWin({ hp: 60, status: 'psn' }, 'Dragon Rage')).toBe(1);
  expect(usesToWin({ hp: 140 }, 'Dragon Rage', 'Seismic Toss')).toBe(2);
});

test.each(['red', 'emerald'] as const)('in %s a turn spent recharging is not a use', (game) => {
  const battle = duel(game, user('Tauros', 'Hyper Beam'), { species: 'Jolteon' });
  expect(knockoutOdds(battle, [1], { uses: 2 }).knockouts[1].chance).toBeGreaterThan(0.79);
});

test('a move that the attacker lacks, or an empty position, is refused', () => {
  const battle = duel('red', user('Tauros', 'Tackle'), { species: 'Onix' });
  expect(() => damageOdds(battle, 'Surf')).toThrow('does not know Surf');
  expect(() => damageOdds(battle, 2)).toThrow('from 1 to 1');
  expect(() => damageOdds(battle, 1, { defender: 'p2b' })).toThrow('No Pokémon is standing at p2b');
});

test.each(['red', 'emerald'] as const)(
  'in %s the grid has every pair that can fight, both ways, with who is faster',
  (game) => {
    const p1 = [
      user('Jolteon', 'Thunderbolt', 'Quick Attack'),
      { ...user('Onix', 'Tackle'), hp: 0 },
      user('Slowbro', 'Surf'),
    ];
    const grid = matchups({
      game,
      sides: [{ party: p1 }, { party: [user('Slowbro', 'Psychic'), user('Golem', 'Earthquake')] }],
    });
    expect(grid.map(({ slots, firstChance }) => [...slots, firstChance])).toEqual([
      [1, 1, 1],
      [1, 2, 1],
      [3, 1, 0.5],
      [3, 2, 0],
    ]);
    expect(grid[1].moves.map((known) => known.map(({ message }) => message))).toEqual([
      ['noeffect', 'resisted'],
      ['supereffective'],
    ]);
    expect(grid[3].moves[0][0].knockoutChance).toBeGreaterThan(0.99);
  },
);
