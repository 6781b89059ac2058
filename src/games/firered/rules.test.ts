// Each test plays the same scenario in Emerald and in FireRed.
import { expect, test } from 'vitest';
import { duel, movers } from '../../gen3/build/duel.fixture.js';
import { getDex } from '../../index.js';
import { scenario } from '../../testing/index.js';
import { walk } from './index.js';

const both = (play) => ['emerald', 'firered'].map(play);
const ofType = (battle, wanted) => battle.events.filter(({ type }) => type === wanted);
const has = (lines, start) => lines.some((line) => line.startsWith(start));

test('a 10% added effect happens 11 times in 100', () => {
  const [emerald, fireRed] = both((game) => duel({}, {}, { game }).odds({ p1: 'Ember' }, 'secondary'));
  // Of 65,536 draws, each remainder below 36 comes up 656 times.
  expect(emerald).toBeFraction(10 * 656, 65536);
  expect(fireRed).toBeFraction(11 * 656, 65536);
});

test("a King's Rock takes its chance from the item that p1a holds", () => {
  const holding = (item) => duel({ item, stats: { spe: 1 } }, { item: "King's Rock" }, { game: 'firered' });
  expect(holding('Sitrus Berry').odds({ p2: 'Tackle' }, 'kingsRock')).toBeFraction(30 * 656, 65536);
  expect(holding(undefined).odds({ p2: 'Tackle' }, 'kingsRock')).toBeFraction(0, 1);
});

test('every Quick Claw works for the order of the entry effects', () => {
  const slowRain = { ability: 'Drizzle', item: 'Quick Claw', stats: { spe: 1 } };
  expect(duel(slowRain, { ability: 'Drought' }, { game: 'firered' }).battle.view().weather).toBe('sunnyday');
});

test('a knockout by Thief goes unannounced if Sticky Hold has spoken', () => {
  const victim = { ability: 'Sticky Hold', item: 'Nugget', hp: 1 };
  expect(both((game) => has(duel({}, [victim, {}], { game }).play({ p1: 'Thief' }), 'faint'))).toEqual([true, false]);
});

test("the status that the last of several hits sets off comes back on the ability's owner once in a hundred", () => {
  const battle = duel({}, { ability: 'Static' }, { game: 'firered' });
  expect(battle.odds({ p1: 'Double Kick' }, 'secondary', { static: [false, true] })).toBeFraction(656, 65536);
  expect(battle.play({ p1: 'Double Kick' }, { static: [false, true], secondary: true })).toShow(
    'status p1a par',
    'status p2a par',
  );
});

test('a Destiny Bond that is due strikes when Spikes knock out a newcomer', () => {
  const faints = both((game) => {
    const battle = duel([{}, {}], [{ side: { spikes: 1 } }, { hp: 1 }, { hp: 1 }], { game });
    return has(battle.play({ p1: 'Roar', p2: 'Destiny Bond' }), 'faint p1a');
  });
  expect(faints).toEqual([false, true]);
});

test('a Pokémon that disobeys an order to use Focus Punch never picks another move', () => {
  const p1 = { species: 'Mew', level: 50, traded: true, moves: ['Focus Punch', 'Pound'] };
  const moved = both((game) => {
    const battle = scenario(game, { kind: 'wild', p1, p2: 'Snorlax' });
    return movers(battle.play({ p1: 'Focus Punch', p2: 'pass' }, { disobey: true, refuse: false }));
  });
  expect(moved).toEqual([['p1a'], []]);
});

test('the Poké Flute wakes both parties but for those with Soundproof, and is not used up', () => {
  const asleep = (species, ability) => ({ species, ability, status: 'slp', sleepTurns: 4 });
  const party = [asleep('Mew'), asleep('Voltorb', 'Soundproof'), asleep('Abra')];
  const battle = scenario('firered', { kind: 'wild', p1: { party, bag: { pokeflute: 1 } }, p2: asleep('Snorlax') });
  battle.play({ p1: 'item pokeflute', p2: 'pass' });
  const { sides } = battle.battle.view();
  expect(sides.flatMap(({ party }) => party.map(({ status }) => status))).toEqual([null, 'slp', null, null]);
  expect(sides[0].bag).toEqual({ pokeflute: 1 });
});

test("in Oak's lab the player cannot miss until a stat has fallen, and no hit is critical until the foe is hurt", () => {
  const battle = scenario('firered', {
    p1: { species: 'Bulbasaur', level: 5 },
    p2: { trainer: 'rivaloakslabsquirtle' },
  });
  const tackle = () => [
    has(battle.play({ p1: 'Tackle', p2: 'pass' }, { crit: true }), 'crit'),
    battle.tags.includes('hit'),
  ];
  expect([tackle(), tackle()]).toEqual([
    [false, false],
    [true, false],
  ]);
  battle.play({ p1: 'Growl', p2: 'pass' });
  expect(tackle()).toEqual([true, true]);
});

test("an Amulet Coin doubles the prize from the trainer's side too", () => {
  const prize = (item) => {
    const battle = scenario('firered', {
      p1: 'Mew',
      p2: { trainer: 'brock', party: [{ species: 'Abra', level: 10, item }] },
    });
    battle.play({ p1: 'Tackle', p2: 'pass' });
    return battle.battle.view().money;
  };
  expect([prize(undefined), prize('Amulet Coin')]).toEqual([1000, 2000]);
});

test.each([
  ['brock', [], [-4 * 12 * 2]],
  ['brock', [1, 2, 3], [-4 * 12 * 9]],
  ['rivaloakslabsquirtle', [], []],
])('losing to %s with the badges %j costs %j', (trainer, badges, amounts) => {
  const party = [
    { species: 'Abra', level: 5, hp: 1 },
    { species: 'Abra', level: 12, hp: 0 },
  ];
  const battle = scenario('firered', {
    p1: { party, badges },
    p2: { trainer, party: [{ species: 'Mew', moves: ['Swift'] }] },
  });
  battle.play();
  expect(ofType(battle, 'money').map(({ amount }) => amount)).toEqual(amounts);
});

test('Pickup finds the same things at any level', () => {
  const p1 = { species: 'Meowth', ability: 'Pickup' };
  const battle = scenario('firered', { kind: 'wild', p1, p2: { species: 'Abra', level: 2 } });
  expect(battle.play({ p1: 'Tackle', p2: 'pass' }, { pickup: true, pickupItem: 15 })).toShow('item p1a belueberry');
});

test('poison takes 1 HP on every fifth step', () => {
  expect(walk([{ species: 'Mew', moves: ['Pound'], hp: 50, status: 'psn' }], 20)[0].hp).toBe(46);
});

test('each game turns any Deoxys into its own form', () => {
  const forms = ['emerald', 'firered', 'leafgreen'].map((game) => getDex(game).species.get('Deoxys-Attack'));
  expect(forms.map(({ name, baseStats }) => [name, baseStats.def])).toEqual([
    ['Deoxys-Speed', 90],
    ['Deoxys-Attack', 20],
    ['Deoxys-Defense', 160],
  ]);
});
