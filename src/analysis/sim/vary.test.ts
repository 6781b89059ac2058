import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBattle, TallgrassError } from '../../index.js';
import { replayBattle, simulate, vary, type Simulation } from '../index.js';
import { againstBrock, PIDGEY, SQUIRTLE } from './fights.fixture.js';

const red: Simulation = { setup: againstBrock() };
const emerald: Simulation = {
  setup: { game: 'emerald', sides: [{ party: [{ ...SQUIRTLE, ivs: { atk: 3 } }] }, { party: [SQUIRTLE] }] },
};
const labels = (simulation: Simulation, text: string) => vary(simulation, text).map(({ label }) => label);
const lead = (simulation: Simulation, text: string) =>
  vary(simulation, text).map((one) => createBattle(one.simulation.setup).party('p1')[0]);

test('values are ranges, steps and lists', () => {
  expect(labels(red, ' squirtle : LEVEL = 2-3, 10..14/4')).toEqual(
    [2, 3, 10, 14].map((level) => `Squirtle at level ${level}`),
  );
});

test('a new level replaces the experience and stats that a save gave, and keeps the damage and status', () => {
  const saved = againstBrock({ party: [{ ...SQUIRTLE, hp: 3, status: 'psn', exp: 600, dvs: {}, stats: { hp: 30 } }] });
  expect(lead({ setup: saved }, 'level=14')).toEqual(
    createBattle(againstBrock({ party: [{ ...SQUIRTLE, level: 14, hp: 13, status: 'psn' }] })).party('p1'),
  );
});

test('at a higher level, a Pokémon learns moves into its free slots only', () => {
  const saved = { setup: againstBrock({ party: [{ ...SQUIRTLE, pp: [1, 2, 3], ppUps: [1, 0, 0] }] }) };
  expect(labels(saved, 'level=14,50')).toEqual([
    'Squirtle at level 14',
    'Squirtle at level 50 (Blastoise) + Water Gun',
  ]);
  expect(lead(saved, 'level=15')[0]).toMatchObject({
    moves: ['tackle', 'tailwhip', 'bubble', 'watergun'],
    pp: [1, 2, 3, 25],
  });
});

test('a higher level wins more often', () => {
  const [low, high] = vary(red, 'Squirtle:level=2,14').map(({ simulation }) => simulate(simulation, 100).wins.p1);
  expect(high).toBeGreaterThan(low + 50);
});

test('each Pokémon that can fight leads in turn', () => {
  expect(lead(red, 'lead').map(({ species }) => species)).toEqual(['pidgey', 'squirtle', 'rattata']);
  expect(labels({ setup: againstBrock({ party: [{ ...SQUIRTLE, hp: 0 }, PIDGEY] }) }, 'lead')).toEqual(['Pip leads']);
});

test('IVs vary together or one at a time, and so do DVs', () => {
  expect(lead(emerald, 'ivs=7')[0].ivs).toEqual({ hp: 7, atk: 7, def: 7, spa: 7, spd: 7, spe: 7 });
  expect(lead(emerald, 'spe=7')[0].ivs).toMatchObject({ atk: 3, def: 31, spe: 7 });
  expect(lead(red, 'ivs=2')[0].dvs).toEqual({ atk: 2, def: 2, spc: 2, spe: 2 });
});

test('natures default to all of them', () => {
  expect(labels(emerald, 'nature')).toHaveLength(25);
  expect(labels(emerald, 'nature=adamant, Bold')).toEqual([
    'Squirtle with an Adamant nature',
    'Squirtle with a Bold nature',
  ]);
});

test.each([
  ['levle', /Did you mean level/],
  ['Squirtel:level', /Did you mean Squirtle/],
  ['level=20-10', /from 20 to 100, not 10/],
  ['level=1-10/0', /from 1 to 100, not 0/],
  ['level=', /Expected numbers/],
  ['nature', /no natures/],
  ['hp=3', /follows from the other four/],
])('%s is refused', (text, message) => {
  expect(() => vary(red, text)).toThrow(message);
});

test('a new level evolves it, unless the simulation says not to, and a plan can go on using its old name', () => {
  expect(lead(red, 'Pip:level=17,18').map(({ species }) => species)).toEqual(['pidgey', 'pidgeotto']);
  expect(lead({ ...red, evolve: false }, 'Pip:level=18')[0].species).toBe('pidgey');
  const [{ simulation }] = vary({ ...red, plan: 'lead Squirtle; vs Onix: Bubble' }, 'Squirtle:level=40');
  expect(simulate(simulation, 5).flawless).toBe(5);
});

test('two axes give every combination, the second changing fastest', () => {
  const cells = vary(red, ['atk=0,15', 'spe=1-3']);
  expect(cells.map(({ simulation }) => simulation.setup.sides[0].party![0].dvs)).toMatchObject(
    [0, 15].flatMap((atk) => [1, 2, 3].map((spe) => ({ atk, spe }))),
  );
  expect(cells[5]).toMatchObject({
    label: 'Pip with atk DV 15, with spe DV 3',
    values: [{ index: 1 }, { axis: 'Pip spe DV', value: '3' }],
  });
});

test('averaging draws each value that no axis sets, for the same Pokémon whoever leads', () => {
  const [, { simulation }] = vary(red, ['lead', 'Pip:atk=4', 'Pip:dvs=all']);
  const drawn = Array.from(
    { length: 100 },
    (_, index) => replayBattle(simulation, index)[0].setup.sides[0].party![1].dvs!,
  );
  expect(new Set(drawn.map(({ atk }) => atk))).toEqual(new Set([4]));
  expect(new Set(drawn.map(({ spe }) => spe)).size).toBe(16);
});

test.each([
  [['level', 'atk', 'spe'], /At most 2/],
  [['dvs', 'atk'], /change the same thing/],
  [['atk=1', 'atk=all'], /Nothing is left/],
  [['level=1-100', 'atk=0-15'], /at most 1024/],
])('%j is refused', (texts, message) => {
  expect(() => vary(red, texts)).toThrow(message);
});

test('any texts give variations that can be played, or a coded error', () => {
  const piece = fc.constantFrom(
    '',
    'Pip:',
    '2:',
    'level',
    'atk',
    'dvs',
    'lead',
    '=',
    'all',
    '0',
    '3',
    '18',
    '-',
    ',',
    '/',
    ' ',
  );
  const text = fc.oneof(
    fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join('')),
    fc.constantFrom('lead', 'level=3,18', '2:level=40', 'atk=0', 'spe=1-2', 'dvs=all', '3:def=all'),
  );
  const property = fc.property(fc.array(text, { minLength: 1, maxLength: 3 }), (texts) => {
    let variations;
    try {
      variations = vary(red, texts);
    } catch (error) {
      return error instanceof TallgrassError;
    }
    return simulate(variations.at(-1)!.simulation, 1).battles === 1;
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 40) });
});
