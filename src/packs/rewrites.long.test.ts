import { expect, test } from 'vitest';
import { loadPacks } from '../node/index.js';
import { compareBattles } from './rewrites.fixture.js';

test('the rewritten effects give the same battles over 1,000 seeds, whatever stands in their way', async () => {
  const causes = compareBattles(await loadPacks(['examples/packs/rewrites.js']), 1000, 1000);
  expect([...causes]).toEqual(
    expect.arrayContaining([
      'damage ability:liquidooze',
      'blocked ability:stickyhold',
      'blocked ability:suctioncups',
      'blocked move:ingrain',
      'flee move:roar',
      'damage move:spikes',
    ]),
  );
}, 300_000);
