import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { PYTHON } from '../package/run.js';
import { showdownContender, type Bench, type Figures } from './sections.js';
import { race, type Timing } from './timing.js';

/** The client's rate, by the clock, and Showdown's. */
async function raceClient(bench: Bench, ...servers: string[]): Promise<number[]> {
  const setups = bench.pairs.map(([p1, p2]) => ({ game: bench.game, sides: [{ party: p1 }, { party: p2 }] }));
  const env = { TALLGRASS: 'node dist/cli/main.js', ...process.env, PYTHONPATH: 'clients/python' };
  const client = spawn(PYTHON, ['scripts/bench/client.py', ...servers], { env, stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface(client.stdout)[Symbol.asyncIterator]();
  const run = async (atLeast: number): Promise<Timing> => {
    client.stdin.write(`${atLeast}\n`);
    const answer = await answers.next();
    if (answer.done) throw new Error('The Python client has stopped.');
    return JSON.parse(answer.value) as Timing;
  };
  client.stdin.write(`${JSON.stringify(setups)}\n`);
  const rates = await race([{ run, warmUp: 2_000_000, sample: 500_000 }, showdownContender(bench)]);
  client.stdin.end();
  return rates;
}

/** The link workload through the Python client, with an observation at every step. */
export async function python(bench: Bench): Promise<Figures> {
  const [pythonTurnsPerSecond, showdownTurnsPerSecond] = await raceClient(bench);
  return { pythonTurnsPerSecond, showdownTurnsPerSecond, pythonRatio: pythonTurnsPerSecond / showdownTurnsPerSecond };
}

/** The same with one server, which is about what one core gives. */
export async function pythonOneServer(bench: Bench): Promise<Figures> {
  const [own, theirs] = await raceClient(bench, '1');
  return { pythonOneServerRatio: own / theirs };
}
