import { execFileSync } from 'node:child_process';
import { PYTHON } from '../package/run.js';
import { link, type Bench, type Figures } from './sections.js';

/** The workload through the Python client, with an observation at every step. */
export function python(bench: Bench): Figures {
  const setups = bench.pairs.map(([p1, p2]) => ({ game: bench.game, sides: [{ party: p1 }, { party: p2 }] }));
  const env = { TALLGRASS: 'node dist/cli/main.js', ...process.env, PYTHONPATH: 'clients/python' };
  const measure = (...servers: string[]): number =>
    Number(execFileSync(PYTHON, ['scripts/bench/client.py', ...servers], { input: JSON.stringify(setups), env }));
  const [usual, single] = [measure(), measure('1')];
  const showdown = bench.figures.showdownTurnsPerSecond ?? link(bench).showdownTurnsPerSecond;
  return { pythonTurnsPerSecond: usual, pythonRatio: usual / showdown, pythonOneServerRatio: single / showdown };
}
