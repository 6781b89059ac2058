import { test } from 'vitest';
import { checkEdits } from './edits.fixture.js';

test('in seeded battles, saying what is already so changes nothing, and an edit holds and plays on', () => {
  checkEdits(Number(process.env.FUZZ_RUNS ?? 250));
});
