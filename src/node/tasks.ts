// What a worker thread can be asked to do. A task takes and returns plain data, so packs travel as their specs.
import { simulate, type Simulation, type Tally } from '../analysis/index.js';
import { runPickJob, type PickJob } from '../analysis/pick/jobs.js';
import { searchShard } from '../analysis/search/advise.js';
import type { Findings, Shard } from '../analysis/search/shard.js';
import type { GameId } from '../core/vocabulary.js';
import type { Pack } from '../core/pack.js';
import type { StoredBattle } from '../core/stored.js';
import { loadBattle, loadGame } from '../games/index.js';
import { loadPacks } from './packs.js';

const loaded = new Map<string, Promise<Pack[]>>();

/** Loaded once in each thread, so that its tasks share one rule set. */
function packsFor(specs: readonly string[]): Promise<Pack[]> {
  const key = JSON.stringify(specs);
  const packs = loaded.get(key) ?? loadPacks(specs);
  loaded.set(key, packs);
  return packs;
}

interface Chunk {
  readonly simulation: Simulation;
  readonly packs: readonly string[];
  readonly first: number;
  readonly battles: number;
}

export async function simulateChunk({ simulation, packs, first, battles }: Chunk): Promise<Tally> {
  await loadGame(simulation.setup.game);
  return simulate({ ...simulation, setup: { ...simulation.setup, packs: await packsFor(packs) } }, battles, first);
}

interface Search {
  readonly battle: StoredBattle;
  readonly packs: readonly string[];
  readonly shard: Shard;
}

export async function search({ battle, packs, shard }: Search): Promise<Findings> {
  await loadGame(battle.game);
  return searchShard(loadBattle(battle, await packsFor(packs)), shard);
}

export async function solveJob({
  job,
  game,
  packs,
}: {
  job: PickJob;
  game: GameId;
  packs: readonly string[];
}): Promise<unknown> {
  await loadGame(game);
  return runPickJob(job, await packsFor(packs));
}
