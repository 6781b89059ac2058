import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFile } from '../cli/run.fixture.js';
import { loadPacks } from './packs.js';

test('a pack is named by a built-in name, a path or a file URL', async () => {
  const module = pathToFileURL('examples/saltmarsh/pack.js').href;
  const packs = await loadPacks(['Later:scald', 'clauses', module]);
  expect(packs.map(({ name }) => name)).toEqual(['later:scald', 'clauses', 'saltmarsh']);
});

test.each([
  [['latter'], 'Did you mean later?'],
  [['later:scold'], 'Did you mean scald?'],
  [['later', 'red-fixes'], 'no game in common'],
  [['missing.json'], 'missing.json: Cannot read this file'],
  [['examples/saltmarsh/data.json'], 'moves[1].effect: Unknown effect "saltspray"'],
])('%j is refused with its cause', async (specs, cause) => {
  await expect(loadPacks(specs)).rejects.toThrow(cause);
});

test('a module that fails, or exports no pack, is refused with its path', async () => {
  await expect(loadPacks([scratchFile('a.mjs', 'throw new Error("oops")')])).rejects.toThrow(
    'a.mjs: This module failed to load: Error: oops',
  );
  await expect(loadPacks([scratchFile('b.mjs', 'export const x = 1;')])).rejects.toThrow(
    'b.mjs: Expected a pack as the default export',
  );
});
