import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { redSave } from '../../formats/saves/saves.fixture.js';
import { runCommand, scratchFile } from '../run.fixture.js';

const printed = async (line: string) => (await runCommand(line.split(' '))).stdout;
const json = async (line: string) => JSON.parse(await printed(`${line} --json`));

describe('team', () => {
  test.each(readdirSync('examples/teams'))('reads the example %s, and tells its game', async (name) => {
    expect((await json(`team examples/teams/${name}`)).game).toBe(name.split('-')[0]);
  });

  test('gives each level and stat, in JSON that it can read back', async () => {
    const { party } = await json('team examples/teams/red-offense.txt --party tauros');
    expect(party).toEqual([
      {
        species: 'tauros',
        level: 100,
        moves: ['bodyslam', 'hyperbeam', 'earthquake', 'fireblast'],
        stats: { hp: 353, atk: 298, def: 288, spe: 318, spc: 238 },
      },
    ]);
    const file = scratchFile('team.json', await printed('team examples/teams/red-offense.txt --party tauros --json'));
    expect((await json(`team ${file}`)).party).toEqual(party);
  });

  test("adds a save's badges, bag and boxes", async () => {
    const save = scratchFile(
      'my.sav',
      redSave(undefined, (bytes) => (bytes[0x2602] = 3)),
    );
    expect(await json(`team ${save}`)).toMatchObject({
      game: 'red',
      badges: ['boulder', 'cascade'],
      bag: {},
      party: [{ species: 'pikachu' }],
    });
    expect(await printed(`team ${save} --boxes`)).toMatch(
      /Pikachu[^]*Badges: boulder, cascade[^]*No Pokémon are in boxes/,
    );
  });

  test("prints a trainer's party as a paste", async () => {
    expect(await printed('team trainer:roxanne --paste')).toMatch(
      /^Nosepass \(.\) @ Oran Berry\nAbility: Sturdy\nLevel: 15$/m,
    );
  });
});

describe('dex', () => {
  test('finds a name of any kind, in each game that has it', async () => {
    expect(await printed('dex mr mime')).toMatch(/^Red\nMr. Mime \(species\)[^]*100 Spc[^]*\nEmerald\n[^]*Soundproof/);
    expect(await json('dex move karate chop --game red')).toMatchObject({ kind: 'move', type: 'normal', power: 50 });
    expect(await json('dex leftovers')).toMatchObject({ game: 'emerald', kind: 'item' });
    expect(await printed('dex wonder guard')).toContain('Shedinja');
  });

  test('lists the trainers that match, and shows a single one in full', async () => {
    expect((await printed('dex trainer wattson')).match(/^wattson\d/gm)).toHaveLength(5);
    expect(await printed('dex trainer brock')).toMatch(/Onix +Rock\/Ground +14 +36[^]*Items: Full Heal/);
  });

  test('suggests a name', async () => {
    expect(await runCommand(['dex', 'pikchu'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Did you mean Pikachu?'),
    });
  });
});

describe('chart', () => {
  test('R2 with no type, prints the exchange format', async () => {
    const { kind, types, matchups } = await json('chart --game red');
    expect([kind, types.length, matchups.length]).toEqual(['type-chart', 15, 82]);
    expect([matchups[0], matchups[81]]).toEqual([
      ['Water', 'Fire', 20, 3],
      ['Dragon', 'Dragon', 20, 84],
    ]);
  });

  test("R28 shows the rows in order, and where Red's message misleads", async () => {
    expect(await printed('chart --game red grass water poison')).toMatch(
      /1\. Grass on Water: ×2\n {2}2\. Grass on Poison: ×0.5\nMultiplier: ×1\n.*not very effective, which misleads/,
    );
    expect(await json('chart --game emerald grass tentacool')).toMatchObject({ multiplier: 1, message: null });
  });

  test('draws a grid with a row for each type', async () => {
    expect(await printed('chart --game red')).toMatch(/^Dragon( +·){14} +2$/m);
  });
});

test("a chart leaves alone the rows of types that it does not list, as Red's does Steel", async () => {
  const chart = scratchFile('red.json', (await runCommand(['chart', '--game', 'red', '--json'])).stdout);
  const matchup = async (...types: string[]) =>
    (await runCommand(['chart', ...types, '--game', 'emerald', '--pack', chart])).stdout;
  expect(await matchup('fire', 'steel')).toContain('Multiplier: ×2');
  expect(await matchup('ghost', 'psychic')).toContain('Multiplier: ×0');
});

describe('dex, for the author of a pack', () => {
  test('shows the effects that a move or an item can name', async () => {
    expect(await printed('dex moves --game emerald')).toMatch(/^Ember +Fire +40 +burnhit$/m);
    expect(await printed('dex move ember --game emerald')).toMatch(/^Effect chance +10$/m);
    expect(await printed('dex sitrus berry')).toMatch(/Hold effect +restorehp\nHold parameter +30/);
  });

  test.each(['deoxys-speed', 'items', 'trainer roxanne'])("keeps the engine's own fields out of %s", async (name) => {
    expect(await printed(`dex ${name} --game emerald --json`)).toMatch(/^\{(?!.*"(index|tableStats|genderBytes)")/);
  });
});

test("a species' page says how it evolves and what it can be taught, and a TM's what it teaches", async () => {
  const { stdout } = await runCommand(['dex', 'species', 'eevee', '--game', 'emerald']);
  expect(stdout).toMatch(/Vaporeon with the Water Stone[^]*Umbreon by friendship, at night[^]*TMs and HMs: Toxic/);
  expect((await runCommand(['dex', 'item', 'tm13', '--game', 'red'])).stdout).toMatch(/Teaches +Ice Beam/);
});

test('dex says so when a game has none of a kind', async () => {
  expect(await printed('dex abilities --game red')).toBe('Red\nThere are no abilities.\n');
  expect(await json('dex abilities --game red')).toEqual({ game: 'red', abilities: [] });
});
