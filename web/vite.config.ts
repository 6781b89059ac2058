import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Plugin, type Rolldown } from 'vite';

const CHUNK_URL = '?chunk-url';

/**
 * `import url from './worker.js?chunk-url'` builds a worker as part of the page's own graph. Vite's usual way bundles
 * it apart, and the engine would then be downloaded twice.
 */
function sharedWorker(): Plugin {
  return {
    name: 'shared-worker',
    load(id) {
      if (!id.endsWith(CHUNK_URL)) return null;
      const path = id.slice(0, -CHUNK_URL.length);
      if (this.environment.mode === 'dev') return `export default ${JSON.stringify(`/@fs/${path}`)};`;
      return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id: path })};`;
    },
  };
}

const SERVICE_WORKER = 'service-worker.js';

/** Builds the service worker, with the list of the files that it is to keep. */
function offline(): Plugin {
  return {
    name: 'offline',
    apply: 'build',
    enforce: 'post',
    buildStart() {
      const id = join(this.environment.config.root, 'src/offline/service-worker.ts');
      this.emitFile({ type: 'chunk', id, fileName: SERVICE_WORKER });
    },
    generateBundle(_, { [SERVICE_WORKER]: worker, 'index.html': page, ...others }) {
      if (worker.type !== 'chunk' || page.type !== 'asset')
        return this.error('The page or its service worker was not built.');
      const files = ['./', ...Object.keys(others), ...readdirSync(this.environment.config.publicDir)];
      // The other built files have their content's hash in their names.
      const version = createHash('sha256').update(page.source).update(files.join()).digest('hex').slice(0, 16);
      worker.code = `const BUILD = ${JSON.stringify({ version, files })};\n${worker.code}`;
    },
  };
}

// The library comes from what tsc has emitted: only tsc inlines every `const enum`, and dist/ is in chunks too large
// to be fetched a part at a time. These entry points fetch each game when it is first needed.
const LIBRARY = { find: /^tallgrass(\/\w+)?$/, replacement: join(import.meta.dirname, '../build/lib$1/index.js') };

/** Left alone, the bundler makes dozens of small files, which compress badly. A group takes what it imports too. */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  // What the page and its workers both start with.
  { name: 'library', tags: ['$initial'], test: /build.lib.|valibot|src.(attempt|state.packs)\.ts|preload-helper/ },
  { name: 'page', tags: ['$initial'], test: (id) => !/main\.tsx|worker\.ts|tasks\.ts|\.html/.test(id) },
  { name: 'core', test: /lib.core./ },
  { name: 'solver', test: /lib.analysis.(solve.solve|calc.matchups|plan.describe-plan)\.js/ },
];

export default defineConfig({
  // Relative addresses, so that the folder works under any path.
  base: './',
  resolve: { alias: [LIBRARY] },
  plugins: [sharedWorker(), offline()],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // Anything lower would rewrite the engine's syntax, and the styles' `light-dark()`.
    target: ['chrome123', 'firefox120', 'safari17.5'],
    // Preloading for a dynamic import needs a document, which a worker lacks.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, files, { hostType }) => (hostType === 'html' ? files : []),
    },
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.md' },
    // The browser test holds the page to its real budget, which is for compressed size.
    chunkSizeWarningLimit: 1000,
  },
});
