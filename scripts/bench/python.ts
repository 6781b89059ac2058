import { execFileSync } from 'node:child_process';
import { link, type Bench, type Figures } from './sections.js';

/** The workload through the Python client and the built `tallgrass serve`, with an observation at every step. */
export function python(bench: Bench): Figures {
  const setups = bench.pairs.map(([p1, p2]) => ({ game: bench.game, sides: [{ party: p1 }, { party: p2 }] }));
  const printed = execFileSync('python3', ['scripts/bench/client.py'], {
    input: JSON.stringify(setups),
    env: { TALLGRASS: 'node dist/cli/main.js', ...process.env, PYTHONPATH: 'clients/python' },
  });
  const pythonTurnsPerSecond = Number(printed);
  const showdown = bench.figures.showdownTurnsPerSecond ?? link(bench).showdownTurnsPerSecond;
  return { pythonTurnsPerSecond, pythonRatio: pythonTurnsPerSecond / showdown };
}
