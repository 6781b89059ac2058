import { expect } from 'vitest';
import { matchers } from './src/testing/matchers.js';

expect.extend(matchers);
