import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { addTallies, advise, simulate, solve } from '../analysis/index.js';
import { againstBrock } from '../analysis/sim/fights.fixture.js';
import { scratchFile } from '../cli/run.fixture.js';
import { createBattle, customTrainer } from '../index.js';
import { simulateOnThreads } from './index.js';
import { openPool } from './pool.js';

const simulations = [{ setup: againstBrock() }, { setup: againstBrock(), p1: 'random' as const }];

let built: typeof import('./index.js') & typeof import('../index.js');

beforeAll(async () => {
  // A worker cannot load TypeScript, so this runs a build.
  const build = resolve('build/threads');
  execFileSync(process.execPath, [
    'node_modules/typescript/bin/tsc',
    '-p',
    'tsconfig.build.json',
    '--noCheck',
    '--declaration',
    'false',
    '--outDir',
    build,
  ]);
  const load = (entry: string) => import(pathToFileURL(resolve(build, entry)).href);
  built = { ...(await load('entries/index.js')), ...(await load('node/index.js')) };
});

test('any number of threads gives the tallies of one', async () => {
  const expected = simulations.map((simulation) => simulate(simulation, 3000, 50));
  for (const threads of [1, 3]) {
    expect(await built.simulateOnThreads(simulations, { battles: 3000, first: 50, threads })).toEqual(expected);
  }
});

test('any number of threads gives the advice of one', async () => {
  const options = { iterations: 4500, seed: 9 };
  const expected = advise(createBattle(againstBrock()), options);
  expect(expected.method).toBe('search');
  for (const threads of [1, 3]) {
    expect(await built.adviseOnThreads(built.createBattle(againstBrock()), { ...options, threads })).toEqual(expected);
  }
});

test('any number of threads gives the solution of one, also where it learns in several lanes', async () => {
  const [one, three] = await Promise.all(
    [1, 3].map((threads) => built.solveOnThreads(againstBrock(), { effort: 750_000, seed: 4, threads })),
  );
  expect([three.plan, three.odds, three.planOdds]).toEqual([one.plan, one.odds, one.planOdds]);
  expect(three.strategy.fights[0].table).toEqual(one.strategy.fights[0].table);
});

test('the ranges of a run that a short solve plays add up to the whole, and beat greedy', async () => {
  const play = async (first: number, battles: number, threads: number) =>
    (await built.simulateOnThreads([{ setup: againstBrock() }], { first, battles, threads, solve: {} }))[0];
  const whole = await play(0, 2000, 1);
  expect(addTallies(await play(0, 700, 2), await play(700, 1300, 1))).toEqual(whole);
  expect(whole.flawless).toBeGreaterThan(simulate({ setup: againstBrock() }, 2000).flawless);
});

test('a stopped solve gives the best so far', async () => {
  const stop = new AbortController();
  const options = { effort: 1e9, threads: 2, signal: stop.signal, onProgress: () => stop.abort() };
  const { odds, plan } = await built.solveOnThreads(againstBrock(), options);
  expect(odds.wins.p1).toBeGreaterThan(0);
  expect(() => simulate({ setup: againstBrock(), plan }, 1)).not.toThrow();
});

test('a stopped run gives the battles so far, of every simulation', async () => {
  const stop = new AbortController();
  const onProgress = (tallies: readonly { battles: number }[]) => tallies[0].battles > 50 && stop.abort();
  const tallies = await simulateOnThreads(simulations, { battles: 1e9, threads: 1, signal: stop.signal, onProgress });
  expect(tallies[1].battles).toBeGreaterThan(0);
  expect(tallies).toEqual(simulations.map((simulation, i) => simulate(simulation, tallies[i].battles)));
});

test('a run can be stopped in the middle of a battle of hundreds of searches', async () => {
  const party = [0, 1].map(() => ({ species: 'Gengar', moves: ['Splash', 'Harden', 'Growl', 'Leer'] }));
  const setup = { game: 'emerald', sides: [{ party }, { party }] };
  const simulation = { setup, p1: 'search', p2: 'search', turnLimit: 100_000 };
  const [tally] = await built.simulateOnThreads([simulation], {
    battles: 9,
    threads: 1,
    signal: AbortSignal.timeout(500),
  });
  expect(tally.battles).toBe(0);
});

test.each([
  ['exits', 'export function simulateChunk() { process.exit(3); }', /exited with code: 3$/],
  ['throws', 'export function simulateChunk() { throw new Error("first\\nsecond"); }', /: first$/],
  ['cannot start', 'throw new Error("no luck");', /: no luck$/],
])('a worker that %s gives one clear line', async (_, source, reason) => {
  const pool = await openPool(2, { module: pathToFileURL(scratchFile('tasks.mjs', source)) });
  const chunk = { simulation: simulations[0], packs: [], first: 0, battles: 1 };
  const { message } = await pool.run('simulateChunk', chunk).catch((error) => error);
  await pool.close();
  expect(message).toMatch(/^A worker thread failed: /);
  expect(message).toMatch(reason);
});

function againstCustom(game) {
  const own = [
    { species: 'Charmander', level: 14, moves: ['Growl', 'Ember'], data: { id: 1 } },
    { species: 'Bulbasaur', level: 16, moves: ['Growl', 'Vine Whip'], data: { id: 2 } },
  ];
  const party = [{ species: 'Poliwag', level: 15, moves: ['Bubble', 'Pound'] }];
  return { game, sides: [{ party: own }, customTrainer({ name: 'Odile', party, items: ['Potion'] })] };
}

test.each(['red', 'emerald'])('in %s threads play a custom trainer as this thread does', async (game) => {
  const setup = againstCustom(game);
  const runs = [{ setup }, { setup: { ...setup, seed: 5 }, position: createBattle(setup).toJSON() }];
  const tallies = await built.simulateOnThreads(runs, { battles: 50, threads: 2 });
  expect(tallies).toEqual(runs.map((run) => simulate(run, 50)));
  expect(tallies[0].fights[0].opponent).toBe('Odile');
});

test.each(['red', 'emerald'])('in %s a custom trainer can be solved, from a setup or in mid-battle', async (game) => {
  const setup = againstCustom(game);
  const effort = 5000;
  const onThreads = await built.solveOnThreads(setup, { effort, threads: 2 });
  for (const solution of [onThreads, solve(createBattle(setup), { effort })]) {
    expect(solution.odds.wins.p1 / solution.odds.battles).toBeGreaterThan(0.9);
    expect(solution.setup.sides[0].party.find(({ data }) => data.id === 2).species).toMatch(/bulbasaur/i);
  }
});
