// Runs the code samples of the README and the manual against the built package. A page's samples share a folder and
// run in order. A comment on the line before a sample changes that: `<!-- file: NAME -->` saves it for the samples that
// follow, and `<!-- not run: REASON -->` skips it.
import { copyFileSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, delimiter, join, resolve } from 'node:path';
import { run, skipOnWindows } from './run.js';

skipOnWindows('the samples are written for bash');

// Inside the package, so that `import 'tallgrass'` finds it.
const ROOT = resolve('build/samples');
const SAMPLE = /(?:<!-- (file|not run): (.+?) -->\s*)?^```(\w+)\n([\s\S]*?)^```/gm;
/** What the samples call the reader's own save. */
const SAVE = { name: 'my.sav', source: '../shared/samples/saves/emerald-2-badges.sav' };

const RUNNERS: Record<string, [extension: string, ...command: string[]]> = {
  ts: ['ts', 'tsx'],
  js: ['js', 'node'],
  python: ['py', 'python3'],
  sh: ['sh', 'bash', '-euo', 'pipefail'],
};
const ENVIRONMENT = {
  PATH: [ROOT, resolve('node_modules/.bin'), process.env.PATH].join(delimiter),
  PYTHONPATH: resolve('clients/python'),
};

/** The samples' own commands. Here the real `npm ci` would install and build the clone again, under the other checks. */
const SHIMS = {
  tallgrass: `exec node "${resolve('dist/cli/main.js')}" "$@"`,
  npx: 'exec "$@"',
  npm: 'test "$*" = ci || { echo "A sample cannot run npm $*." >&2; exit 1; }',
};

/** Returns the TypeScript files that it wrote. */
function runPage(page: string): string[] {
  const folder = join(ROOT, basename(page, '.md'));
  cpSync('examples', join(folder, 'examples'), { recursive: true });
  if (existsSync(SAVE.source)) copyFileSync(SAVE.source, join(folder, SAVE.name));
  const files: string[] = [];
  for (const [, note, name, language, code] of readFileSync(page, 'utf8').matchAll(SAMPLE)) {
    if (note === 'not run' || (note !== 'file' && !(language in RUNNERS))) continue;
    const file = join(folder, note === 'file' ? name : `sample${files.length + 1}.${RUNNERS[language][0]}`);
    writeFileSync(file, code);
    files.push(file);
    if (note !== 'file') run(RUNNERS[language][1], [...RUNNERS[language].slice(2), file], folder, ENVIRONMENT);
  }
  console.log(`${page}: ${files.length} samples`);
  return files.filter((file) => file.endsWith('.ts'));
}

const manual = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name));
const pages = process.argv.length > 2 ? process.argv.slice(2) : ['README.md', 'CONTRIBUTING.md', ...manual];

rmSync(ROOT, { recursive: true, force: true });
mkdirSync(ROOT, { recursive: true });
for (const [name, script] of Object.entries(SHIMS)) {
  writeFileSync(join(ROOT, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
}
// An empty configuration keeps tsx from mapping `tallgrass` to the source, as the project's own does.
writeFileSync(join(ROOT, 'tsconfig.json'), '{}');
const typed = pages.flatMap(runPage);
const flags = ['--ignoreConfig', '--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', '--types', 'node'];
if (typed.length > 0) run('tsc', [...flags, ...typed], '.', ENVIRONMENT);
