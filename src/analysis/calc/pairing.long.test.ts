import { expect, test } from 'vitest';
import type { BattleSetup, PokemonSet } from '../../index.js';
import {
  calculate,
  matchups,
  obstacleText,
  pairUp,
  rankMoves,
  type PairingOptions,
  type PokemonEdit,
} from '../index.js';

const mon = (species: string, moves = ['Splash'], more: Partial<PokemonSet> = {}) => ({
  species,
  level: 50,
  moves,
  ...more,
});
const between = (game: string, own: PokemonSet, foe: PokemonSet, rest = {}): BattleSetup => ({
  game,
  sides: [{ party: [own] }, { party: [foe] }],
  ...rest,
});
const attacker = (edit: PokemonEdit) => ({ edit: { p1: { party: { 1: edit } } } });
const figures = (setup: BattleSetup, steps: string[], options: PairingOptions = {}, uses = 1) =>
  calculate(pairUp(setup, { ...options, steps }), { uses });

test.each([
  ['Zap Cannon', 0.5],
  ['Hydro Pump', 0.8],
  ['Hypnosis', 0.6],
  ['Fly', 0.95],
  ['Double Slap', 0.85],
  ['Aerial Ace', 1],
])('in Emerald %s hits with the chance %d', (move, chance) => {
  expect(figures(between('emerald', mon('Mew'), mon('Seel')), [move]).hitChance).toBeCloseTo(chance, 2);
});

test('a target out of reach is never hit, and an immune one takes no critical hit', () => {
  const flying = { edit: { p2: { party: { 1: { effects: { airborne: true } } } } } };
  expect(figures(between('emerald', mon('Mew'), mon('Fearow', ['Fly'])), ['Pound'], flying).hitChance).toBe(0);
  for (const game of ['red', 'emerald'])
    expect(figures(between(game, mon('Mew'), mon('Gengar')), ['Slash']).critChance).toBe(0);
});

test('the weather of an ability counts, unless other weather is given', () => {
  const setup = between('emerald', mon('Groudon'), mon('Mew'));
  const most = (weather?: null) => figures(setup, ['Flamethrower'], { edit: { weather } }).damage.max;
  expect(most() / most(null)).toBeCloseTo(1.5, 1);
  expect(pairUp(setup).assumptions[0].text).toBe("This counts the strong sun that Groudon's Drought brings.");
});

test.each([
  ['red', { status: 'slp' }, 'It must wake up first'],
  ['red', { status: 'frz' }, 'It must thaw first'],
  ['red', { effects: { disable: true } }, 'It must wait for Disable to end'],
  ['emerald', { status: 'slp', sleepTurns: 1 }, 'It must wake up first'],
  ['emerald', { status: 'frz' }, 'It must thaw first'],
  ['emerald', { ability: 'Truant', effects: { loafing: true } }, 'It must loaf for a turn first'],
  ['emerald', { effects: { lockedmove: 2 } }, 'It is locked into Thrash for now'],
  ['emerald', { effects: { encore: 3, encoredslot: 2 }, status: 'slp' }, 'It must wake up first'],
  ['emerald', { pp: [0, 5] }, 'It has no PP left for this'],
] as [string, PokemonEdit, string][])(
  'in %s an attacker with %j has the damage for when it lands',
  (game, edit, text) => {
    const setup = between(game, mon('Tauros', ['Surf', 'Thrash']), mon('Onix'));
    const { battle } = pairUp(setup);
    const hindered = figures(setup, ['Surf'], attacker(edit));
    expect([hindered.damage.rolls, obstacleText(hindered, battle.dex)]).toEqual([
      figures(setup, ['Surf']).damage.rolls,
      text,
    ]);
  },
);

test('Snore needs its user asleep, so sleep is no obstacle to it', () => {
  const odds = figures(between('emerald', mon('Snorlax'), mon('Mew')), ['Snore'], attacker({ status: 'slp' }));
  expect([odds.damage.max > 0, odds.obstacle]).toEqual([true, null]);
});

test('an X item is a step, and in Red it stacks the badge boosts as a move does', () => {
  const setup: BattleSetup = {
    game: 'red',
    kind: 'trainer',
    sides: [{ party: [mon('Kingler')], badges: [1] }, { party: [mon('Mew')] }],
  };
  const most = (...steps: string[]) => figures(setup, steps).damage.max;
  expect(most('X Defend', 'Strength')).toBe(most('Harden', 'Strength'));
  expect(most('X Defend', 'X Speed', 'Strength')).toBeGreaterThan(most('X Defend', 'Strength'));
  expect(pairUp(setup, attacker({ boosts: { def: 1 } })).assumptions.map(({ kind }) => kind)).toEqual(['badgeBoosts']);
  expect(() => most('X Speed')).toThrow('Give a move after it');
});

test.each(['red', 'emerald'])('in %s an item leaves the Pokémon of a link battle as they were', (game) => {
  const setup = between(game, mon('Kingler'), mon('Mew'));
  expect(figures(setup, ['X Attack', 'Cut']).damage).toEqual(
    figures(setup, ['Cut'], attacker({ boosts: { atk: 1 } })).damage,
  );
});

test('Helping Hand adds half, on every use, and needs a partner', () => {
  const setup = between('emerald', mon('Golem'), mon('Chansey', ['Splash'], { stats: { hp: 600, def: 200 } }), {
    doubles: true,
  });
  const helped = attacker({ effects: { helpinghand: true } });
  const [plain, more] = [{}, helped].map((options) => figures(setup, ['Dragon Claw'], options));
  expect(more.damage.max / plain.damage.max).toBeCloseTo(1.5, 1);
  const hp = 2 * more.damage.min;
  const twice = figures(setup, ['Dragon Claw'], { edit: { ...helped.edit, p2: { party: { 1: { hp } } } } }, 2);
  expect(twice.knockouts[1].chance).toBe(1);
  expect(() => figures({ ...setup, doubles: false }, ['Tackle'], helped)).toThrow('Make this a double battle');
});

test('a stand-in partner halves every use of a spread move, and is neither traced nor aimed at', () => {
  const setup = between('emerald', mon('Lapras'), mon('Porygon', ['Splash'], { stats: { hp: 999 } }), {
    doubles: true,
  });
  const single = figures({ ...setup, doubles: false }, ['Blizzard']).damage.max;
  expect(figures(setup, ['Blizzard']).damage.max / single).toBeCloseTo(0.5, 1);
  for (let seed = 0; seed < 4; seed++)
    expect(pairUp({ ...setup, seed }).battle.view().sides[1].active[0].ability).toBe('waterabsorb');
  expect(figures(setup, ['Thrash']).damage).toEqual(figures({ ...setup, doubles: false }, ['Thrash']).damage);
});

test("a named Hidden Power gets that type's IVs, unless IVs are given that disagree", () => {
  const message = (move: string, more = {}) =>
    figures(between('emerald', mon('Magneton', ['Splash'], more), mon('Quagsire')), [move]).message;
  expect(['Hidden Power Grass', 'HP [Fire]', 'hiddenpowerelectric'].map((move) => message(move))).toEqual([
    'supereffective',
    'resisted',
    'noeffect',
  ]);
  expect(() => message('Hidden Power Grass', { ivs: { atk: 0 } })).toThrow(
    /Magneton's IVs give Hidden Power Dragon.*atk=30, spa=30/,
  );
});

test('moves rank by what a use can be expected to take, critical hits and misses counted', () => {
  const best = (own: PokemonSet, foe: PokemonSet) => rankMoves(matchups(between('red', own, foe))[0].moves[0])[0].move;
  expect(best(mon('Venusaur', ['Petal Dance', 'Razor Leaf']), mon('Snorlax'))).toBe('razorleaf');
  expect(best(mon('Starmie', ['Hydro Pump', 'Water Gun', 'Surf']), mon('Geodude', ['Splash'], { level: 5 }))).toBe(
    'surf',
  );
});

test("the grid counts each pair's own Intimidate, and a side's screen shelters all of it", () => {
  const foes = [mon('Seel', ['Splash'], { ability: 'Intimidate' }), mon('Seel')];
  const setup: BattleSetup = { game: 'emerald', sides: [{ party: [mon('Machoke', ['Strength'])] }, { party: foes }] };
  const most = (edit = {}) => matchups(setup, edit).map(({ moves }) => moves[0][0].damage.max);
  const [cowed, bold] = most();
  expect(cowed / bold).toBeCloseTo(2 / 3, 1);
  expect(most({ p2: { party: { 1: { effects: { reflect: true } } } } })[1] / bold).toBeCloseTo(0.5, 1);
  expect(matchups(setup).map(({ assumptions }) => assumptions.length)).toEqual([1, 0]);
});
