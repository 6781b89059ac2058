import { takeCoverage } from 'node:v8';
import { afterAll, expect } from 'vitest';
import { addAllGames } from './src/games/all.js';
import { matchers } from './src/testing/matchers.js';

addAllGames();
expect.extend(matchers);

// Vitest ends its workers with a signal, which would lose their coverage.
if (process.env.NODE_V8_COVERAGE) afterAll(() => takeCoverage());
