import { expect, test } from 'vitest';
import { runCommand, scratchFile } from '../run.fixture.js';

const TEAM = 'examples/teams/emerald-sand.txt';

test('Maxie at the Space Center is fought beside Steven with three Pokémon, and the replay shows the same', async () => {
  const path = scratchFile('space-center.json');
  const { stdout, stderr } = await runCommand([
    'battle',
    TEAM,
    'trainer:maxiemossdeep',
    '--seed',
    '1',
    '--record',
    path,
  ]);
  expect(stdout).toMatch(/Maxie brings in Mightyena[^]*Tabitha brings in Camerupt[^]*Steven brings in Metang/);
  expect(stderr).toMatch(/Steven fights beside you.*first three of your party/);
  expect((await runCommand(['replay', path])).stdout).toBe(stdout);
});

test('each of two trainers is found by name, with a note if the game never pairs them', async () => {
  const notes = async (foe: string) => (await runCommand(['battle', TEAM, foe, '--turn-limit', '1'])).stderr;
  expect(await notes('trainer:Rhett + Marcos')).not.toContain('never met');
  expect(await notes('trainer:roxanne+brawly')).toContain('never met together');
  expect(await notes('trainer:rhett+')).toContain('first+second');
});

test('a game whose trainers fight one at a time refuses a pair', async () => {
  const { stderr } = await runCommand([
    'battle',
    'examples/teams/red-early.txt',
    'trainer:brock+misty',
    '--game',
    'red',
  ]);
  expect(stderr).toContain('one at a time');
});
