// What each entry point loads, read from its imports.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { GAMES } from './index.js';

const SOURCE = new URL('../', import.meta.url);
const IMPORT = /^(?:import|export)(?! type) (?:[^;']*? from )?'(\.[^']*)\.js';$/gm;

/** The folders whose tables or engine come with these modules, before any `loadGame`. */
function loadedWith(...modules: string[]): string[] {
  const reached = new Set(modules);
  for (const module of reached) {
    const text = readFileSync(new URL(`${module}.ts`, SOURCE), 'utf8');
    for (const [, path] of text.matchAll(IMPORT)) reached.add(posix.join(posix.dirname(module), path));
  }
  const heavy = [...reached].flatMap(
    (module) => /^games\/(\w+)\/.*generated|^(gen\d)\/(?:turn|data\/species)/.exec(module)?.slice(1) ?? [],
  );
  return [...new Set(heavy.filter(Boolean))].sort();
}

test.each(GAMES)("tallgrass/$id loads no other game's tables, but LeafGreen shares FireRed's", ({ id, generation }) => {
  const shared = id === 'leafgreen' ? ['firered'] : [];
  expect(loadedWith(`games/${id}/index`)).toEqual([id, `gen${generation}`, ...shared].sort());
});

test('the library, a command and its workers load no game until one is asked for', () => {
  const library = ['index', 'analysis/index', 'formats/index', 'testing/index', 'node/index'];
  expect(loadedWith(...library, 'node/tasks', 'cli/commands/sim')).toEqual([]);
});
