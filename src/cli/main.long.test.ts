// What only a real process shows.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { scratchFile } from './run.fixture.js';

const MAIN = [process.execPath, '--import', 'tsx', 'src/cli/main.ts'];

test('output that is cut short is a failure, and says so', ({ skip }) => {
  skip(process.platform === 'win32', 'it needs ulimit');
  const script = 'out=$1; shift; ulimit -f 1; exec "$@" > "$out"';
  const { status, stderr } = spawnSync('sh', ['-c', script, 'sh', scratchFile('out'), ...MAIN, 'sim', '--help'], {
    encoding: 'utf8',
    env: { ...process.env, TSX_DISABLE_CACHE: '1' },
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^tallgrass: The output stops here.*\n$/)]);
});

test('a command whose reader has gone, as after | head, ends quietly', async () => {
  const child = spawn(MAIN[0], [...MAIN.slice(1), '--help']);
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect([status, stderr]).toEqual([0, '']);
});

test('a Node that is too old gets one line', () => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '20.9.0' })`;
  const { status, stderr } = spawnSync(MAIN[0], [...MAIN.slice(1, 3), '--import', pretend, MAIN[3], 'play']);
  expect([status, String(stderr)]).toEqual([1, expect.stringMatching(/^Tallgrass needs Node .* Node 20\.9\.0\.\n$/)]);
});

test("a fault in a pack's code is traced to its file and line", () => {
  const pack = scratchFile('mine.mjs', "export default {\n  name: 'mine',\n  red: (rules) => rules.nothing(),\n};");
  const { stderr } = spawnSync(MAIN[0], [...MAIN.slice(1), 'dex', 'mew', '--pack', pack], { encoding: 'utf8' });
  expect(stderr).toMatch(/^tallgrass: .*mine\.mjs, line 3: rules\.nothing is not a function\n$/);
}, 60_000);

test.each([[[]], [['--json']]])(
  'odds %j lists any number of sampled outcomes in a small heap',
  (flags) => {
    const team = scratchFile('team.txt', 'Clefable\n- Metronome\n\nTogetic\n- Metronome\n');
    const choices = ['p1a', 'p1b', 'p2a', 'p2b'].flatMap((at) => [`--${at}`, 'move 1']);
    const args = [
      'odds',
      team,
      team,
      '--game',
      'emerald',
      '--doubles',
      ...choices,
      '--budget',
      '1',
      '--samples',
      '12000',
    ];
    const { status, stdout } = spawnSync(MAIN[0], ['--max-old-space-size=64', ...MAIN.slice(1), ...args, ...flags], {
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    expect(status).toBe(0);
    if (flags.length === 0) expect(stdout).toMatch(/1\d,\d{3} distinct outcomes/);
    else expect(JSON.parse(stdout).outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1);
  },
  120_000,
);
