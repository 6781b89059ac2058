import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { PYTHON } from '../package/run.js';
import { showdownContender, type Bench, type Figures } from './sections.js';
import { median, rate, SAMPLES } from './timing.js';

const WARM_UP = 2_000_000;
const SAMPLE = 300_000;

/** The medians of the client's rate and of Showdown's, whose samples alternate. */
async function raceClient(bench: Bench, ...servers: string[]): Promise<[number, number]> {
  const setups = bench.pairs.map(([p1, p2]) => ({ game: bench.game, sides: [{ party: p1 }, { party: p2 }] }));
  const env = { TALLGRASS: 'node dist/cli/main.js', ...process.env, PYTHONPATH: 'clients/python' };
  const client = spawn(PYTHON, ['scripts/bench/client.py', ...servers], { env, stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface(client.stdout)[Symbol.asyncIterator]();
  const clientRate = async (turns: number): Promise<number> => {
    client.stdin.write(`${turns}\n`);
    const answer = await answers.next();
    if (answer.done) throw new Error('The Python client has stopped.');
    return Number(answer.value);
  };
  const showdown = showdownContender(bench);
  client.stdin.write(`${JSON.stringify(setups)}\n`);
  await clientRate(WARM_UP);
  rate(showdown.work, showdown.warmUp);
  const [own, theirs]: number[][] = [[], []];
  for (let sample = 0; sample < SAMPLES; sample++) {
    own.push(await clientRate(SAMPLE));
    theirs.push(rate(showdown.work, showdown.sample));
  }
  client.stdin.end();
  return [median(own), median(theirs)];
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
