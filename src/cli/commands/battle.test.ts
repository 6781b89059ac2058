import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runCommand, scratchFile } from '../run.fixture.js';

const DUEL = ['battle', 'examples/teams/red-offense.txt', 'examples/teams/red-bulk.txt'];
const DOUBLES = ['battle', 'examples/teams/emerald-sand.txt', 'examples/teams/emerald-rain.txt', '--doubles'];

test('a battle without a seed prints the seed that repeats it', async () => {
  const { stdout } = await runCommand(DUEL);
  const [, seed] = /^Seed (\d+)/.exec(stdout)!;
  expect((await runCommand([...DUEL, '--seed', seed])).stdout).toBe(stdout);
  expect(stdout).toMatch(/Turn 1\n[^]*loses \d+ HP and has \d+\/\d+/);
});

test('a battle stops at the turn limit, and says so', async () => {
  expect((await runCommand([...DUEL, '--seed', '1', '--turn-limit', '2'])).stdout).toContain('unfinished, in turn 2');
  expect(JSON.parse((await runCommand([...DUEL, '--seed', '1', '--turn-limit', '2', '--json'])).stdout)).toMatchObject({
    seed: 1,
    turns: 2,
    result: null,
  });
});

test.each([[[]], [['--showdown']], [['--viewer', 'p2']]])(
  'a replay shows what its battle did, with %j',
  async (flags) => {
    const path = scratchFile('duel.json');
    const { stdout } = await runCommand([...DOUBLES, '--seed', '5', '--record', path, ...flags]);
    expect(stdout).toMatch(flags.length > 0 ? /\|win\|Player \d\n$/ : /Player \d wins\.\n$/);
    expect(stdout.includes('|request|')).toBe(flags.includes('p2'));
    expect(await runCommand(['replay', path, ...flags])).toEqual({ code: 0, stdout, stderr: '' });
  },
);

test('a replay that no longer matches says so, and exits 2', async () => {
  const path = scratchFile('duel.json');
  await runCommand([...DUEL, '--seed', '5', '--record', path]);
  writeFileSync(path, readFileSync(path, 'utf8').replace('"seed":5', '"seed":6'));
  expect(await runCommand(['replay', path])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no longer matches'),
  });
});
