import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { runCommand, scratchFile } from './run.fixture.js';
import { expandWildcards } from './wildcards.js';

test('merge expands a pattern that the shell left, in a folder with any name', async () => {
  const folder = scratchFile('my runs (2) [a]');
  mkdirSync(folder);
  const sim = 'sim examples/teams/red-early.txt trainer:brock --battles 10 --threads 1 --p1 greedy'.split(' ');
  for (const i of [1, 2])
    writeFileSync(join(folder, `shard-${i}.json`), (await runCommand([...sim, '--shard', `${i}/2`])).stdout);
  const merged = await runCommand(['merge', join(folder, 'shard-*.json'), '--json']);
  expect(merged.stdout).toBe((await runCommand([...sim, '--json'])).stdout);
});

test('matches are sorted, and an argument that matches nothing is left for its reader to refuse', async () => {
  const paths = await expandWildcards(['examples/teams/red-?[u]*', 'examples/t?ams/red-*l*.txt']);
  expect(paths.map((path) => resolve(path))).toEqual(
    ['red-?[u]*', 'red-bulk.txt', 'red-early.txt'].map((name) => resolve('examples/teams', name)),
  );
});
