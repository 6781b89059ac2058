// Bundles what tsc has emitted into dist/, in the form that V8 runs fastest. docs/performance.md gives the gain.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { build } from 'rolldown';
import { pinBindings } from './pin-bindings.js';

const EMITTED = 'build/lib';
const CHUNKS = 'chunks';

const read = (path: string): string => readFileSync(path, 'utf8');

const manifest = JSON.parse(read('package.json')) as {
  exports: Record<string, string | { default: string }>;
  bin: Record<string, string>;
  dependencies: Record<string, string>;
};
const entries = [
  ...Object.values(manifest.exports).flatMap((entry) => (typeof entry === 'string' ? [] : entry.default)),
  ...Object.values(manifest.bin),
  // Worker threads load this one by its address.
  'dist/node/tasks.js',
].map((path) => path.replace(/^(\.\/)?dist\/|\.js$/g, ''));

rmSync(`dist/${CHUNKS}`, { recursive: true, force: true });
await build({
  input: Object.fromEntries(entries.map((name) => [name, `${EMITTED}/${name}.js`])),
  external: [/^node:/, ...Object.keys(manifest.dependencies)],
  tsconfig: false,
  plugins: [
    { name: 'tsc-maps', load: (id) => (existsSync(`${id}.map`) ? { code: read(id), map: read(`${id}.map`) } : null) },
    { name: 'pin-bindings', renderChunk: pinBindings },
  ],
  onLog: (level, log, handle) => handle(level === 'warn' ? 'error' : level, log),
  // Every file is one folder down, like the modules that find other files from their own address.
  output: {
    dir: 'dist',
    chunkFileNames: `${CHUNKS}/[name].js`,
    minifyInternalExports: false,
    minify: false,
    sourcemap: true,
    // The package ships src/, so that a stack trace's paths can be opened.
    sourcemapExcludeSources: true,
  },
});
