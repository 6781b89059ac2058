// Bundles what tsc has emitted into dist/, in the form that V8 runs fastest. docs/performance.md gives the gain.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { build } from 'rolldown';
import { inlineChunks } from './inline.js';
import { pinBindings } from './pin-bindings.js';
import { COPY_MARK, copyHelpers, FIGURE_CHUNKS, RULE_CHUNKS } from './rule-chunks.js';
import { tablesAsJson } from './tables-as-json.js';

const EMITTED = 'build/lib';
const CHUNKS = 'chunks';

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
    tablesAsJson,
    {
      name: 'tsc-maps',
      load(id) {
        const path = id.replace(COPY_MARK, '');
        return existsSync(`${path}.map`) ? { code: read(path), map: read(`${path}.map`) } : null;
      },
    },
    copyHelpers,
    ...inlineChunks(RULE_CHUNKS),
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
    codeSplitting: {
      includeDependenciesRecursively: false,
      groups: [
        ...RULE_CHUNKS.map(({ name, test }) => ({ name, test })),
        ...FIGURE_CHUNKS,
        { name: 'core', test: /lib[\\/]core[\\/]/ },
      ],
    },
    minify: false,
    // One other character would make V8 keep and scan a whole file at two bytes a character.
    charset: 'ascii',
    // The source has the comments, and start-up need not read them.
    comments: { jsdoc: false },
    sourcemap: true,
    // The package ships src/, so that a stack trace's paths can be opened.
    sourcemapExcludeSources: true,
  },
});
