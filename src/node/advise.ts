import { Consultation, type Advice, type AdviceOptions } from '../analysis/search/advise.js';
import type { Findings } from '../analysis/search/shard.js';
import type { Battle } from '../core/battle.js';
import { findPacks } from '../core/stored.js';
import { loadPacks } from './packs.js';
import { openPool } from './pool.js';
import type { ThreadOptions } from './simulate.js';

/** How to run `adviseOnThreads`. */
export interface AdviceThreadOptions extends AdviceOptions, Pick<ThreadOptions, 'threads' | 'packs'> {}

/** `advise` on worker threads. For a seed and a number of iterations it gives the same advice, on any number of them. */
export async function adviseOnThreads(battle: Battle, options: AdviceThreadOptions = {}): Promise<Advice> {
  const { threads, packs = [], ...request } = options;
  const consultation = new Consultation(battle, request);
  const stored = battle.toJSON();
  const solved = consultation.solved();
  if (solved) return solved;

  findPacks(stored.packs, await loadPacks(packs));
  const pool = await openPool(threads);
  const shards = consultation.shards(pool.threads);
  const findings: Findings[] = [];
  let started = 0;
  const work = async (): Promise<void> => {
    for (const shard of shards) {
      findings[started++] = await pool.run('search', { battle: stored, packs, shard });
    }
  };
  try {
    await Promise.all(Array.from({ length: pool.threads }, work));
  } finally {
    await pool.close();
  }
  return consultation.conclude(findings);
}
