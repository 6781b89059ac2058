// Counts how often each place in the emitted modules runs. The battles are seeded, so every build counts the same.
import { readFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Battle, BattleSetup, Dex } from 'tallgrass';
import { rate } from '../../bench/timing.js';
import { linkBattles, pairings, randomTeams, tallgrassWorkload, trainerBattles } from '../../bench/workload.js';
import type { Profiled } from './modules.js';

const LINK_TURNS = 10_000;
const TRAINER_TURNS = 3000;

async function battlesOf(folder: string, game: 'red' | 'emerald'): Promise<[Battle[], number][]> {
  const entry: { createBattle(setup: BattleSetup): Battle; getDex(): Dex } = await import(`${folder}/${game}/index.js`);
  const dex = entry.getDex();
  const create = (setup: Omit<BattleSetup, 'game'>): Battle => entry.createBattle({ ...setup, game });
  const arena = { dex, pairs: pairings(randomTeams(dex)), create };
  return [
    [linkBattles(arena), LINK_TURNS],
    [trainerBattles(arena), TRAINER_TURNS],
  ];
}

/** Plays both games from the modules in `folder`. The result has each module that ran, by its absolute path. */
export async function profile(folder: string): Promise<Map<string, Profiled>> {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
  const { href } = pathToFileURL(folder);
  const workloads = [...(await battlesOf(href, 'red')), ...(await battlesOf(href, 'emerald'))];
  // Taking the counts resets them, which leaves loading and setting up out.
  await session.post('Profiler.takePreciseCoverage');
  for (const [battles, turns] of workloads) rate(tallgrassWorkload(battles), turns);
  const { result } = await session.post('Profiler.takePreciseCoverage');
  session.disconnect();

  const modules = new Map<string, Profiled>();
  for (const { url, functions } of result.filter((script) => script.url.startsWith(href))) {
    const code = readFileSync(fileURLToPath(url), 'utf8');
    const heat = new Float32Array(code.length);
    // A range overrides those around it.
    const ranges = functions.flatMap((entry) => entry.ranges);
    ranges.sort((first, second) => first.startOffset - second.startOffset || second.endOffset - first.endOffset);
    for (const { count, startOffset, endOffset } of ranges) heat.fill(count / LINK_TURNS, startOffset, endOffset);
    modules.set(fileURLToPath(url), { code, heat });
  }
  return modules;
}
