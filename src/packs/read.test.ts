import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Dice } from '../analysis/players/dice.js';
import { runCommand, scratchFile } from '../cli/run.fixture.js';
import { createBattle, getDex, TallgrassError } from '../index.js';
import { scenario } from '../testing/index.js';
import { randomAnswers } from '../testing/random-battles.fixture.js';
import { readPack } from './index.js';

const file = (game: string, content: object) => ({
  format: 'tallgrass-pack',
  version: 1,
  name: 'test',
  game,
  ...content,
});
const read = (game: string, content: object) => readPack(JSON.stringify(file(game, content)));

function sample(game: string) {
  const special = game === 'red' ? { spc: 50 } : { spa: 50, spd: 50 };
  const baseStats = { hp: 50, atk: 50, def: 50, spe: 50, ...special };
  return {
    hide: ['species'],
    types: [{ name: 'Salt', special: false }],
    chart: [{ attack: 'salt', defend: 'Salt', tenths: 20 }],
    moves: [
      {
        name: 'Brine Lash',
        type: 'Salt',
        power: 60,
        accuracy: 90,
        pp: 20,
        effect: game === 'red' ? 'drain' : 'absorb',
      },
    ],
    species: [
      {
        name: 'Brinimp',
        types: ['Salt'],
        baseStats,
        learnset: [[1, 'Brine Lash']],
        ...(game !== 'red' && { abilities: ['Sturdy'] }),
      },
    ],
    items: [{ name: 'Tonic', like: 'Potion' }],
    trainers: [{ name: 'Marlow', class: 'Hiker', party: [{ species: 'Brinimp', level: 9 }] }],
  };
}

describe.each(['red', 'emerald'] as const)('%s', (game) => {
  test('a pack adds a type, a chart row, a move, a species, an item and a trainer, and hides the roster', () => {
    const packs = [read(game, sample(game))];
    const dex = getDex(game, packs);
    expect([dex.species.all, dex.trainers.all].map((rows) => rows.map(({ id }) => id))).toEqual([
      ['brinimp'],
      ['marlow'],
    ]);
    expect(dex.moves.get('Brine Lash').accuracy).toBe(game === 'red' ? 229 : 90);
    const duel = scenario(game, {
      packs,
      p1: { party: [{ species: 'Brinimp', level: 9 }], bag: { tonic: 1 } },
      p2: { trainer: 'marlow' },
    });
    expect(duel.play({ p1: 'Brine Lash' })).toShow('move p2a brinelash', 'supereffective p1a');
    expect(duel.play({ p1: 'item tonic 1', p2: 'pass' })).toShow('heal p1a item:tonic');
  });

  test('a later pack changes only the fields that it gives, and a chart row keeps its place', () => {
    const chart = [
      { attack: 'Water', defend: 'Fire', tenths: 5 },
      { attack: 'Fire', defend: 'Grass', tenths: 10 },
    ];
    const dex = getDex(game, [
      read(game, sample(game)),
      read(game, { species: [{ name: 'BRINIMP', baseStats: { hp: 99 } }, { name: 'Mew' }], chart }),
    ]);
    expect(dex.species.get('brinimp')).toMatchObject({
      name: 'Brinimp',
      types: ['salt'],
      baseStats: { hp: 99, atk: 50 },
    });
    expect(dex.species.get('mew')).toMatchObject(getDex(game).species.get('mew'));
    const pairs = ({ chart: rows }) => rows.map(({ attack, defend }) => `${attack} ${defend}`);
    expect(pairs(dex)).toEqual([...pairs(getDex(game)).filter((pair) => pair !== 'fire grass'), 'salt salt']);
    expect(dex.matchup('water', ['fire']).multiplier).toBe(0.5);
  });

  test('what `chart --json` prints loads as a pack, and gives the same chart', async () => {
    const { stdout } = await runCommand(['chart', '--game', game, '--json']);
    expect(getDex(game, [readPack(stdout)]).chart).toEqual(getDex(game).chart);
  });

  test('any damage to a pack gives a coded error or a game that plays', () => {
    const values = [
      null,
      0,
      -1,
      1,
      255,
      1e9,
      '',
      'constructor',
      'Mew',
      'counter',
      'bide',
      'user',
      'Fire',
      true,
      [],
      {},
      [[]],
      undefined,
    ];
    const property = fc.property(fc.noBias(fc.nat()), (seed) => {
      const dice = new Dice().reset(seed);
      const pack = file(game, sample(game));
      const places = (node) =>
        Object.entries(node).flatMap(([key, value]) => [
          [node, key],
          ...(value instanceof Object ? places(value) : []),
        ]);
      const [node, key] = dice.pick(places(pack));
      node[key] = dice.pick(values);
      let battle;
      try {
        const party = [{ species: 'Brinimp', level: 9, moves: ['Brine Lash'] }];
        battle = createBattle({
          game,
          packs: [readPack(JSON.stringify(pack))],
          sides: [{ party }, { trainer: 'marlow' }],
        });
      } catch (error) {
        return void expect(error).toBeInstanceOf(TallgrassError);
      }
      for (let stop = 0; stop < 20 && battle.request; stop++) battle.fastStep(...randomAnswers(battle, dice));
      expect(battle.turn).toBeGreaterThan(0);
    });
    fc.assert(property, { seed: 1, numRuns: 4 * Number(process.env.FUZZ_RUNS ?? 25), endOnFailure: true });
  });
});

test("with the chart's Ghost-on-Psychic row set to 20, Lick is super effective on Alakazam", async () => {
  const chart = JSON.parse((await runCommand(['chart', '--game', 'red', '--json'])).stdout);
  chart.matchups.find(([attack, defend]) => attack === 'Ghost' && defend === 'Psychic')[2] = 20;
  const pack = scratchFile('chart.json', JSON.stringify(chart));
  const { stdout } = await runCommand([
    'calc',
    '--game',
    'red',
    '--pack',
    pack,
    '--attacker',
    'Gengar',
    '--defender',
    'Alakazam',
    '--move',
    'Lick',
    '--json',
  ]);
  expect(JSON.parse(stdout).message).toBe('supereffective');
});

test('a bad pack gives every fault, with its path, its cause and what was probably meant', () => {
  const moves = [
    { name: 'Zap', type: 'Electrik', power: 300, pp: 5, efect: 'hit', constructor: 1 },
    { name: 'Thunderblot', power: 90, pp: 5 },
  ];
  expect(() => read('emerald', { moves, hide: ['specis'] })).toThrow(
    [
      'pack: This pack has 6 faults.',
      'hide[0]: Expected one of chart, species, moves, items, trainers, not "specis". Did you mean species?',
      'moves[0].efect: Unknown field. Did you mean effect?',
      'moves[0].constructor: Unknown field. The fields here are name, id, like, type, power, pp, priority, effect, effectChance, accuracy, target, flags.',
      'moves[0].power: Expected a whole number from 0 to 255, not 300.',
      'moves[0].type: Unknown type "Electrik". Did you mean Electric?',
      'moves[1].type: Missing: "Thunderblot" is a new move, so it needs this. Did you mean Thunderbolt?',
    ].join('\n  '),
  );
});

test.each([
  ['{', 'bad-pack', 'not valid JSON'],
  ['[]', 'bad-pack', 'This is not a pack'],
  [JSON.stringify(file('red', { version: 2 })), 'unsupported-version', 'upgrade Tallgrass'],
  [JSON.stringify(file('red', { species: Array(2001).fill(0) })), 'bad-pack', 'Expected 0 to 2000 entries'],
  [JSON.stringify(file('red', { species: Array(2000).fill(0) })), 'bad-pack', 'at least 100 faults'],
  [JSON.stringify(file('red', { name: 'a\u001b[2J' })), 'bad-pack', 'one line'],
  [' '.repeat(2 ** 23 + 1), 'too-large', '8 MiB'],
])('refusal %# has its code and cause', (text, code, cause) => {
  expect(() => readPack(text)).toThrow(expect.objectContaining({ code, message: expect.stringContaining(cause) }));
});

test('the revision follows the content, not the spacing, the order of fields or a byte order mark', () => {
  const pack = JSON.parse(readFileSync('examples/saltmarsh/data.json', 'utf8'));
  const reordered = Object.fromEntries(Object.entries(pack).reverse());
  const { revision } = readPack(JSON.stringify(pack));
  expect(readPack(`\uFEFF${JSON.stringify(reordered, null, 2).replaceAll('\n', '\r\n')}`).revision).toBe(revision);
  pack.moves[0].power++;
  expect(readPack(JSON.stringify(pack)).revision).not.toBe(revision);
});

test.each([
  ['emerald', 'speed', 'spe'],
  ['emerald', 'spAtk', 'spa'],
  ['emerald', 'Special Defense', 'spd'],
  ['emerald', 'attack', 'atk'],
  ['red', 'spa', 'spc'],
])("in %s a stat called %j is pointed to its own key, not to another stat's", (game, typed, key) => {
  expect(() => read(game, { species: [{ name: 'Mew', baseStats: { [typed]: 50 } }] })).toThrow(`Did you mean ${key}?`);
});

test.each([
  [
    { items: [{ name: 'Potion', heal: 1, price: 1 }] },
    /heal: Unknown field. The fields here are name, .*\n.*price: Unknown field.$/,
  ],
  [{ species: [{ name: 'Mew', learnset: [{ level: 1 }] }] }, 'such as [1, "Tackle"], not an object'],
  [{ species: [{ name: 'Mew', abilities: ['Glow'] }] }, /dex abilities.*code pack/],
  [{ moves: [{ name: 'Pound', effect: 'moonbeam' }] }, /dex moves.*code pack/],
  [{ items: [{ name: 'Potion', holdEffect: 'heal' }] }, /dex items.*code pack/],
  [{ trainers: [{ id: 'roxanne1', name: 'Roxanne', aiFlags: ['smart'] }] }, 'Expected one of checkbadmove, '],
])('a fault that is like nothing known says what can be given: %j', (content, advice) => {
  expect(() => getDex('emerald', [read('emerald', content)])).toThrow(advice);
});
