import { configDefaults, defineConfig } from 'vitest/config';

const FOLDERS = '{src,scripts,examples,web/src}/**';
const LONG = `${FOLDERS}/*.long.test.ts`;

// `npm test` runs the project "quick", and `npm run test:long` the project "long".
export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: { name: 'quick', include: [`${FOLDERS}/*.test.ts`], exclude: [...configDefaults.exclude, LONG] },
      },
      { extends: true, test: { name: 'long', include: [LONG] } },
    ],
    setupFiles: ['vitest.setup.ts'],
    // No test changes shared state, so the files can share one copy of the games' tables.
    isolate: false,
    // Vite's module runner turns every import into a getter, which slows the engine tenfold.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    execArgv: ['--import', 'tsx'],
    // Speed is the benchmark's business; this limit only catches a hang.
    testTimeout: process.env.FUZZ_RUNS ? 3_600_000 : 120_000,
    hookTimeout: 120_000,
  },
});
