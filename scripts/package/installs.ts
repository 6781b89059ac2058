// Installs the package outside the checkout, from its tarball and from git, and uses it as each kind of user would.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { run, skipOnWindows } from './run.js';

skipOnWindows('this starts npm and its commands without a shell');

const LARGEST_TARBALL = 3_300_000;
const SHIPPED =
  /^(dist\/|src\/.*\.ts$|docs\/|examples\/|clients\/python\/|schema\/|(README\.md|CHANGELOG\.md|LICENSE|package\.json)$)/;
/** From its data, its rules and its AI. The package is itself a bundle, so its files' names do not tell. */
const EMERALD_MARKS = [/Wattson/, /wonderguard/i, /checkviability/i];

const { exports: entryMap } = JSON.parse(readFileSync('package.json', 'utf8'));
const BROWSER_ENTRIES = Object.keys(entryMap)
  .filter((path) => path !== './node' && entryMap[path].types)
  .map((path) => path.replace('.', 'tallgrass'));

/** Valid as JavaScript and as TypeScript. It prints 1. */
function program(entry: string, others: readonly string[]): string {
  return `import { createBattle } from '${entry}';
    ${others.map((other, i) => `export * as entry${i} from '${other}';`).join('\n')}
    const party = [{ species: 'Mew', moves: ['Pound'] }];
    const battle = createBattle({ game: 'red', sides: [{ party }, { party }] });
    battle.step({ p1a: 'move 1', p2a: 'move 1' });
    console.log(battle.turn);`;
}

/** Bundles a program for the browser, checks that it still runs, and returns its code and the modules that went in. */
async function bundle(folder: string, source: string): Promise<{ code: string; modules: string[] }> {
  const entry = join(folder, 'browser.js');
  writeFileSync(entry, source);
  const built = await build({
    root: folder,
    configFile: false,
    logLevel: 'error',
    build: { lib: { entry, formats: ['es'], fileName: 'bundle' } },
  });
  assert.equal(run('node', ['dist/bundle.js'], folder), '1\n');
  const chunks = [built].flat().flatMap((result) => ('output' in result ? result.output : []));
  const scripts = chunks.filter((chunk) => chunk.type === 'chunk');
  return { code: scripts.map(({ code }) => code).join(), modules: scripts.flatMap(({ moduleIds }) => moduleIds) };
}

/** With source maps on, a refusal's stack leads to the lines of TypeScript that made it, in files that are there. */
function checkStackTrace(folder: string): void {
  const source = `import { createBattle } from 'tallgrass';
    const party = [{ species: 'Mew', moves: ['Pound'] }];
    const battle = createBattle({ game: 'emerald', sides: [{ party }, { party }] });
    try { battle.step({ p1a: 'move 4', p2a: 'move 1' }); } catch (error) { console.log(error.stack); }`;
  const stack = run('node', ['--enable-source-maps', '--input-type=module', '-e', source], folder);
  const frames = Array.from(stack.matchAll(/^ +at (?:.*? \()?(.*node_modules.tallgrass.*):(\d+):\d+\)?$/gm));
  assert(frames.length > 1 && frames.every(([, file]) => file.endsWith('.ts')), stack);
  const [, file, line] = frames[0];
  assert.match(readFileSync(file, 'utf8').split('\n')[Number(line) - 1], /new TallgrassError/, stack);
}

async function useInstall(folder: string, source: string): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  run('npm', ['install', '--no-audit', '--no-fund', source], folder);

  const team = 'node_modules/tallgrass/examples/teams/emerald-early.txt';
  const fight = [team, 'trainer:roxanne1', '--game', 'emerald', '--seed', '1', '--json'];
  const tallgrass = (...args: string[]): string => run('node_modules/.bin/tallgrass', args, folder);
  assert.equal(
    JSON.parse(tallgrass('sim', ...fight, '--p1', 'greedy', '--battles', '2000', '--threads', '2')).battles,
    2000,
  );
  const [alone, onThreads] = ['1', '2'].map((threads) =>
    JSON.parse(tallgrass('solve', ...fight, '--effort', '100000', '--threads', threads)),
  );
  assert.deepEqual(onThreads, alone);

  const everything = program('tallgrass', [...BROWSER_ENTRIES, 'tallgrass/node']);
  writeFileSync(join(folder, 'plain.js'), everything);
  writeFileSync(join(folder, 'typed.ts'), everything);
  run(resolve('node_modules/.bin/tsc'), ['--strict', '--module', 'nodenext', 'typed.ts'], folder);
  for (const file of ['plain.js', 'typed.js']) assert.equal(run('node', [file], folder), '1\n');

  checkStackTrace(folder);

  const { code, modules } = await bundle(folder, program('tallgrass', BROWSER_ENTRIES));
  assert.deepEqual(
    modules.filter((id) => id.includes('browser-external')),
    [],
    'a browser entry point needs Node',
  );
  const red = await bundle(folder, program('tallgrass/red', []));
  for (const mark of EMERALD_MARKS) {
    assert(mark.test(code), `${mark} is no longer a mark of Emerald`);
    assert(!mark.test(red.code), `tallgrass/red pulls in Emerald: ${mark}`);
  }
  console.log(`${source}: the command, JavaScript, TypeScript and a browser bundle all work`);
}

const scratch = mkdtempSync(join(tmpdir(), 'tallgrass-'));
try {
  const listing = run('npm', [
    'pack',
    '--json',
    '--ignore-scripts',
    '--foreground-scripts=false',
    '--pack-destination',
    scratch,
  ]);
  const [packed]: { filename: string; size: number; files: { path: string }[] }[] = Object.values(JSON.parse(listing));
  assert.deepEqual(
    packed.files.filter(({ path }) => !SHIPPED.test(path) || /\.(test|fixture)\.|\.sav$/.test(path)),
    [],
  );
  assert(packed.size < LARGEST_TARBALL, `the tarball has ${packed.size} bytes`);
  const tarball = join(scratch, packed.filename);
  run('node_modules/.bin/publint', ['run', tarball, '--strict']);
  run('node_modules/.bin/attw', [tarball, '--profile', 'esm-only']);
  console.log(`${packed.filename}: ${packed.size} bytes; publint and are-the-types-wrong pass`);

  await useInstall(join(scratch, 'from-tarball'), tarball);
  await useInstall(join(scratch, 'from-git'), `git+${pathToFileURL('.').href.replace(/\/$/, '')}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
