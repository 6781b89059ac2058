import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['web/test/*.test.ts'],
    globalSetup: 'web/test/serve.ts',
    // One browser at a time.
    fileParallelism: false,
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
