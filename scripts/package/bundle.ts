// Bundles what tsc has emitted into dist/, in the form that V8 runs fastest. docs/performance.md gives the gain.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { build } from 'rolldown';
import { inlineChunks } from './inline.js';
import { pinBindings } from './pin-bindings.js';

const EMITTED = 'build/lib';
const CHUNKS = 'chunks';

/** The rules that a turn runs, which make one chunk for each generation. */
const RULES = ['gen1', 'gen3'].map((generation) => ({
  name: `${generation}-rules`,
  test: (id: string): boolean =>
    id.endsWith(`?${generation}`) ||
    (new RegExp(`lib.${generation}.(ai|damage|effects|move|solo|state|turn)\\b`).test(id) &&
      !/\b(state.(view|layout|faults)|solo.(stored|walking))\.js$/.test(id)),
}));
/** The rules call these all the time. They hold no state, so each generation can have a copy to inline. */
const COPIED = /core.(bits|chance|choice|generator|menu)\.js$/;

const read = (path: string): string => readFileSync(path, 'utf8');
const isBorrowed = (id: string): boolean => id.includes('node_modules');

const manifest = JSON.parse(read('package.json')) as {
  exports: Record<string, string | { default: string; 'tallgrass-lazy'?: string }>;
  bin: Record<string, string>;
  dependencies: Record<string, string>;
};
const nameOf = (path: string): string => path.replace(/^(\.\/)?dist\/|\.js$/g, '');

/** The module that each file is made from. An entry point for all games comes twice: with them loaded, and without. */
const sources: Record<string, string> = {};
for (const entry of Object.values(manifest.exports)) {
  if (typeof entry === 'string') continue;
  const [name, lazy] = [nameOf(entry.default), entry['tallgrass-lazy']];
  sources[name] = lazy ? `entries/${name.split('/')[0]}` : name;
  if (lazy) sources[nameOf(lazy)] = name;
}
// Worker threads load the last by its address.
for (const name of [...Object.values(manifest.bin), 'dist/node/tasks.js'].map(nameOf)) sources[name] = name;

rmSync(`dist/${CHUNKS}`, { recursive: true, force: true });
await build({
  input: Object.fromEntries(Object.entries(sources).map(([name, source]) => [name, `${EMITTED}/${source}.js`])),
  // What is imported from inside a package (`fflate/browser`) is bundled, as is valibot, so that start-up parses
  // only the part in use.
  external: [/^node:/, ...Object.keys(manifest.dependencies).filter((name) => name !== 'valibot')],
  tsconfig: false,
  preserveEntrySignatures: 'allow-extension',
  plugins: [
    {
      name: 'copy-for-each-generation',
      resolveId(source, importer = '') {
        const id = resolve(dirname(importer), source);
        const generation = /(?:lib.|\?)(gen\d)\b/.exec(importer)?.[1];
        return generation && source.startsWith('.') && COPIED.test(id) ? `${id}?${generation}` : null;
      },
    },
    {
      name: 'tsc-maps',
      load(id) {
        const path = id.replace(/\?gen\d$/, '');
        return existsSync(`${path}.map`) ? { code: read(path), map: read(`${path}.map`) } : null;
      },
    },
    ...inlineChunks(RULES.map(({ name }) => name)),
    // Another package's chunk is left as it is, since its annotations belong to function declarations.
    {
      name: 'pin-bindings',
      renderChunk: (code, { moduleIds }) =>
        moduleIds.length > 0 && moduleIds.every(isBorrowed) ? null : pinBindings(code),
    },
  ],
  // Every warning fails the build, and this one only says that the machine is slow.
  checks: { bundlerTimings: false },
  onLog: (level, log, handle) => handle(level === 'warn' ? 'error' : level, log),
  // Every file is one folder down, like the modules that find other files from their own address.
  output: {
    dir: 'dist',
    chunkFileNames: `${CHUNKS}/[name].js`,
    minifyInternalExports: false,
    // Each file costs start-up a little, and the core imports nothing else, so it can be one.
    codeSplitting: { includeDependenciesRecursively: false, groups: [...RULES, { name: 'gen1-figures', test: /gen1.data.(types|figures.generated)\.js$/ }, { name: 'gen3-figures', test: /gen3.data.(formulas|tables.generated)\.js$/ }, { name: 'core', test: /lib[\\/]core[\\/]/ }] },
    minify: false,
    // The source has the comments, and start-up need not read them.
    comments: { jsdoc: false },
    sourcemap: true,
    // The package ships src/, so that a stack trace's paths can be opened.
    sourcemapExcludeSources: true,
  },
});
