import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,scripts,examples,web/src}/**/*.test.ts'],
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
