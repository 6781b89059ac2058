import { expect, test } from 'vitest';
import { loadPacks } from '../node/index.js';
import { compareBattles } from './rewrites.fixture.js';

test('Drizzle, Color Change, Thief, Roar and Giga Drain, written as a pack, give the same battles', async () => {
  const causes = compareBattles(await loadPacks(['examples/packs/rewrites.js']), 0, 20);
  expect([...causes]).toEqual(
    expect.arrayContaining([
      'weather ability:drizzle',
      'typechange ability:colorchange',
      'item move:thief',
      'switch effect:drag',
      'heal effect:drain',
    ]),
  );
});
