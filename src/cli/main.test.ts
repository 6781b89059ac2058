// What only a real process shows.
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { scratchFile } from './run.fixture.js';

const MAIN = [process.execPath, '--import', 'tsx', 'src/cli/main.ts'];

test.skipIf(process.platform === 'win32')(
  'output that is cut short is a failure, and says so',
  () => {
    const script = 'out=$1; shift; ulimit -f 1; exec "$@" > "$out"';
    const { status, stderr } = spawnSync('sh', ['-c', script, 'sh', scratchFile('out'), ...MAIN, 'sim', '--help'], {
      encoding: 'utf8',
      env: { ...process.env, TSX_DISABLE_CACHE: '1' },
    });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^tallgrass: The output stops here.*\n$/)]);
  },
  60_000,
);

test("a fault in a pack's code is traced to its file and line", () => {
  const pack = scratchFile('mine.mjs', "export default {\n  name: 'mine',\n  red: (rules) => rules.nothing(),\n};");
  const { stderr } = spawnSync(MAIN[0], [...MAIN.slice(1), 'dex', 'mew', '--pack', pack], { encoding: 'utf8' });
  expect(stderr).toMatch(/^tallgrass: .*mine\.mjs, line 3: rules\.nothing is not a function\n$/);
}, 60_000);
