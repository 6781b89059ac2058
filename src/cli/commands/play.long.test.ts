import { spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { playReplay } from '../../formats/index.js';
import { scratchFile } from '../run.fixture.js';

const BROCK = ['play', 'wild:squirtle:14', 'trainer:brock', '--game', 'red', '--seed', '1'];

/** Runs the real command on a pseudo-terminal, pressing the keys that `keysFor` gives for each menu. */
function onTerminal(args: string[], cwd: string, keysFor: (menu: number) => string, env = {}) {
  const command = [
    process.execPath,
    '--import',
    pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href,
    resolve('src/cli/main.ts'),
    ...args,
  ];
  const shell = ['sh', '-c', 'stty cols 80 rows 30; "$@"; echo "exit $?"; stty -a', 'sh', ...command];
  const child = spawn('python3', ['-c', 'import pty, sys; pty.spawn(sys.argv[1:])', ...shell], {
    cwd,
    env: { PATH: process.env.PATH, TERM: 'xterm', ...env },
  });
  onTestFinished(() => void child.kill());
  let screen = '';
  let menus = 0;
  child.stdout.setEncoding('utf8').on('data', (text) => {
    screen += text;
    // Each menu starts by clearing the screen, and its entries come once it is listening.
    const drawn = screen.split('\x1b[0J').filter((page) => page.includes('Save and quit')).length;
    while (menus < drawn) child.stdin.write(keysFor(menus++));
  });
  return new Promise<string>((done, fail) => child.on('error', fail).on('close', () => done(screen)));
}

test('on a terminal, Ctrl-C saves and restores it, and the saved battle plays to its end by arrow keys', async ({
  skip,
}) => {
  skip(spawnSync('python3', ['-c', 'import pty']).status !== 0, "it needs Python's pty, which Windows lacks");
  const folder = dirname(scratchFile('unused'));
  const [down, enter, controlC] = ['\x1b[B', '\r', '\x03'];
  const bubble = down + down + enter;

  const first = await onTerminal(BROCK, folder, (menu) => (menu === 0 ? bubble : controlC));
  expect(first).toContain('\x1b[32m█');
  expect(stripVTControlCharacters(first)).toMatch(/--resume tallgrass-battle.json\s+exit 0[^]* icanon [^]* echo /);
  expect(first.lastIndexOf('\x1b[?25h')).toBeGreaterThan(first.lastIndexOf('\x1b[?25l'));
  expect(playReplay(readFileSync(join(folder, 'tallgrass-battle.json'))).choices).toEqual([{ p1a: 'move 3' }]);

  const second = await onTerminal(['play', '--resume', 'tallgrass-battle.json'], folder, () => bubble, {
    NO_COLOR: '1',
  });
  expect(second).toMatch(/Turn 2: choose for Squirtle[^]*Player wins[^]*exit 0/);
  expect(second).not.toMatch(/\[\d+m/);
});
