import { expect, test } from 'vitest';
import { runCommand } from '../run.fixture.js';

test('beside Steven the solver names one lead', async () => {
  const fight = ['examples/teams/emerald-sand.txt', 'trainer:maxiemossdeep'];
  const { stdout, stderr } = await runCommand(['solve', ...fight, '--effort', '10000', '--threads', '1']);
  expect(stdout, stderr).toMatch(/Lead with \w+\.\n/);
});
