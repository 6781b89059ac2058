import { expect, test } from 'vitest';
import { scenario } from '../../testing/index.js';
import { damage, doubles, duel, losses } from '../build/duel.fixture.js';

test('E49 a type-boosting item raises the attacking stat by a tenth, and Sea Incense by a twentieth', () => {
  expect(['Mystic Water', 'Sea Incense', 'Charcoal'].map((item) => damage('Surf', { item }))).toEqual([89, 85, 81]);
});

test("E56 Thick Fat halves the attacker's Sp. Atk for Fire and Ice moves", () => {
  expect(['Flamethrower', 'Ice Beam', 'Surf'].map((move) => damage(move, {}, { ability: 'Thick Fat' }))).toEqual([
    41, 41, 81,
  ]);
});

test('E64 a move on both foes is resolved for each, and halved while both are there', () => {
  const lines = doubles().play({ p1: 'Surf' });
  expect([losses(lines, 'p2a'), losses(lines, 'p2b'), losses(lines, 'p1b')]).toEqual([[41], [41], []]);
  expect(losses(doubles([{}, {}], [{ effects: {} }, { hp: 0 }]).play({ p1: 'Surf' }))).toEqual([81]);
});

test('E65 Earthquake reaches everyone but its user at full strength', () => {
  expect(doubles().play({ p1: 'Earthquake' })).toShow('damage p2a 86', 'damage p1b 86', 'damage p2b 86');
});

test("Swampert's Earthquake on Snorlax is the same in doubles as in singles, but its Surf is halved", () => {
  const battle = scenario('emerald', { doubles: true, p1: ['Swampert', 'Pidgey'], p2: ['Snorlax', 'Snorlax'] });
  expect(scenario('emerald', { p1: 'Swampert', p2: 'Snorlax' }).damageRange({ p1: 'Earthquake' })).toEqual([166, 196]);
  expect(battle.damageRange({ p1: 'Earthquake' })).toEqual([166, 196]);
  expect(battle.damageRange({ p1: 'Surf' })).toEqual([43, 51]);
});

test('E89 items and abilities change the stats before stages do, and every step rounds down', () => {
  expect(damage('Strength', { level: 33, stats: { atk: 77 } }, { stats: { def: 53 } })).toBe(36);
  // 101 × 1.5 = 151, and then × 2 / 3 = 100.
  expect(damage('Strength', { stats: { atk: 101 }, item: 'Choice Band', boosts: { atk: -1 } })).toBe(69);
});

test('E90 screens, weather and Flash Fire apply before the + 2', () => {
  expect(damage('Strength', {}, { side: { reflect: true } })).toBe(33 + 2);
  expect(damage('Surf', {}, { side: { lightscreen: true } }, { weather: 'raindance' })).toBe(58 + 2);
  expect(
    damage('Flamethrower', { ability: 'Flash Fire', effects: { flashfire: true } }, {}, { weather: 'raindance' }),
  ).toBe(58 + 2);
  expect(doubles([{}, {}], [{ side: { reflect: true } }, {}]).play({ p1: 'Strength' })).toShow('damage p2a 46');
});

test('E91 a critical hit doubles, and ignores screens and the stages that would weaken it', () => {
  const critical = (p1, p2) => losses(duel(p1, p2).play({ p1: 'Strength' }, { crit: true }));
  expect(critical({ boosts: { atk: -2 } }, { boosts: { def: 2 }, side: { reflect: true } })).toEqual([138]);
  expect(critical({ boosts: { atk: 2 } })).toEqual([272]);
  expect(doubles().play({ p1a: 'Strength', p1b: 'Helping Hand' })).toShow('damage p2a 103');
});

test('E92 the roll gives 85 to 100 percent, and is drawn even against an immune target', () => {
  expect(duel().damageRange({ p1: 'Earthquake' })).toEqual([73, 86]);
  const draws = (species) => {
    const { battle } = duel({ moves: ['pound'] }, { species });
    battle.step({ p1a: 'move 1', p2a: 'move 1' });
    return battle.draws;
  };
  expect(draws('Duskull')).toBe(draws('Mew'));
});
