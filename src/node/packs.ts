import { statSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { argumentCheck as check } from '../core/check.js';
import { MOST_PACKS } from '../core/check-setup.js';
import { quote, TallgrassError } from '../core/errors.js';
import type { Pack } from '../core/pack.js';
import { singleLine } from '../formats/text.js';
import { GAMES, getDex, withGames } from '../games/index.js';
import type { PackDefinition } from '../packs/index.js';
import { readWholeFile } from './files.js';

/** Loaded only when a pack is named, which keeps start-up quick for everyone else. */
const library = (): Promise<typeof import('../packs/index.js')> => import('../packs/index.js');

function loadFault(error: unknown): string {
  if ((error as NodeJS.ErrnoException | null)?.code === 'ERR_UNKNOWN_FILE_EXTENSION')
    return 'This Node cannot run TypeScript. Compile the pack, or use Node 22.18 or later.';
  // Node keeps the place of a syntax error from whoever catches it.
  const hint = error instanceof SyntaxError ? '. Run the file with node to see the line.' : '';
  return `This module failed to load: ${singleLine(String(error))}${hint}`;
}

async function importPack(path: string): Promise<Pack> {
  // For the same words about a missing or oversized file as anywhere else.
  await readWholeFile(path);
  const module: { default?: Pack | PackDefinition } = await import(pathToFileURL(path).href).catch((error: unknown) => {
    if (error instanceof Error && error.name === 'TallgrassError') throw error;
    throw new TallgrassError('bad-pack', loadFault(error), { where: path });
  });
  const exported = module.default;
  if (typeof exported !== 'object' || exported === null) {
    throw new TallgrassError('bad-pack', 'Expected a pack as the default export.', { where: path });
  }
  return 'install' in exported ? exported : (await library()).definePack(exported);
}

function pathOf(spec: string): string {
  if (!/^(file:|[a-z][a-z+.-]+:\/\/)/i.test(spec)) return spec;
  try {
    return fileURLToPath(spec);
  } catch {
    throw new TallgrassError('bad-argument', `${quote(spec)} is not the URL of a file here. Download the pack first.`);
  }
}

async function loadPack(spec: string, after: readonly Pack[]): Promise<Pack> {
  const { builtInPack, BUILT_IN_PACKS, readPack } = await library();
  const path = pathOf(spec);
  const [, name, switches] = /^([\w -]+)(?::([^/\\.]*))?$/.exec(path) ?? [];
  const isBuiltIn = BUILT_IN_PACKS.some((pack) => pack.name === name);
  if (name && (isBuiltIn || !statSync(path, { throwIfNoEntry: false }))) return builtInPack(name, switches?.split(','));
  if (/\.[cm]?[jt]s$/i.test(path)) return importPack(path);
  const bytes = await readWholeFile(path);
  return withGames(() => readPack(bytes, { source: path, after }));
}

/**
 * Loads packs, to be stacked in this order, and checks that they fit together. Each is named by one of:
 * - a built-in pack's name, with any switches: `later`, `later:scald,moody` or `later:-moody`;
 * - the path or `file:` URL of a JSON file, which is only ever read;
 * - the path or `file:` URL of a JavaScript module, which is run. Its default export is a pack or a pack's definition.
 */
export async function loadPacks(specs: readonly string[]): Promise<Pack[]> {
  check.list(specs, 'packs', 0, Infinity);
  if (specs.length > MOST_PACKS) throw new TallgrassError('too-large', `At most ${MOST_PACKS} packs can be stacked.`);
  const packs: Pack[] = [];
  for (const spec of specs) packs.push(await loadPack(spec, packs));

  const games = GAMES.filter((game) => packs.every((pack) => pack.isFor(game)));
  if (games.length === 0) {
    const gamesFor = (pack: Pack): string[] => GAMES.filter((game) => pack.isFor(game)).map(({ id }) => id);
    const uses = packs.map((pack) => `${quote(pack.name)} is for ${gamesFor(pack).join(' and ')}`);
    throw new TallgrassError('bad-pack', `These packs have no game in common: ${uses.join(', ')}.`);
  }
  // Where there is a choice of generations, the packs are checked when a game is chosen.
  const [first] = games;
  if (games.every(({ generation }) => generation === first.generation)) await withGames(() => getDex(first.id, packs));
  return packs;
}
