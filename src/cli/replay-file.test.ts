import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PassThrough } from 'node:stream';
import { describe, expect, onTestFinished, test } from 'vitest';
import { playReplay } from '../formats/index.js';
import { redSave } from '../formats/saves/saves.fixture.js';
import { run } from './program.js';
import { runCommand, scratchFile } from './run.fixture.js';
import { Terminal } from './terminal.js';

const TEAM = 'Squirtle\nLevel: 14\n- Bubble';
const TO_THE_END = 'bubble\n'.repeat(9);
const fight = () => [scratchFile('team.txt', TEAM), 'trainer:brock', '--game', 'red', '--seed', '1'];
const saved = (path: string) => playReplay(readFileSync(path));

async function unfinished(): Promise<string> {
  const path = scratchFile('a.json');
  await runCommand(['play', ...fight(), '--record', path], { stdin: 'bubble\nquit' });
  return path;
}

describe.each(['battle', 'play'])('%s --record', (command) => {
  const record = (path: string) => runCommand([command, ...fight(), '--record', path], { stdin: TO_THE_END });

  test('replaces a finished replay', async () => {
    const path = scratchFile('a.json');
    expect([(await record(path)).code, (await record(path)).code]).toEqual([0, 0]);
  });

  test('never replaces an unfinished battle, and points to --resume', async () => {
    const path = await unfinished();
    expect(await record(path)).toMatchObject({ code: 2, stderr: expect.stringContaining('play --resume') });
    expect(saved(path).choices).toHaveLength(1);
  });

  test('never replaces a file that is not exactly one replay', async () => {
    const first = scratchFile('a.json');
    await record(first);
    const replay = readFileSync(first, 'utf8');
    for (const content of [
      redSave(),
      'On "tallgrass-replay" files',
      replay + replay,
      '{"format":"tallgrass-replay"}',
    ]) {
      const path = scratchFile('notes', content);
      expect(await record(path)).toMatchObject({ code: 2, stderr: expect.stringContaining('not a replay') });
      expect(readFileSync(path).equals(Buffer.from(content))).toBe(true);
    }
  });
});

test('a resumed battle that is played to its end is kept finished', async () => {
  const path = await unfinished();
  await runCommand(['play', '--resume', path], { stdin: TO_THE_END });
  expect(saved(path).battle.result).toBe('p1');
});

test('with --record too, the resumed file is left as it was', async () => {
  const [path, other] = [await unfinished(), scratchFile('b.json')];
  await runCommand(['play', '--resume', path, '--record', other], { stdin: TO_THE_END });
  expect([saved(path).battle.result, saved(other).battle.result]).toEqual([null, 'p1']);
});

test.each([
  ['its folder goes away', (path: string) => rmSync(dirname(path), { recursive: true })],
  ['something else writes to it', (path: string) => writeFileSync(path, 'notes')],
])('when the record cannot be kept because %s, play warns, saves elsewhere and goes on', async (_, spoil) => {
  const sub = scratchFile('sub');
  mkdirSync(sub);
  const [path, home, teams] = [join(sub, 'x.json'), process.cwd(), fight()];
  process.chdir(dirname(sub));
  onTestFinished(() => process.chdir(home));
  const [stdin, stdout] = [new PassThrough(), new PassThrough()];
  let printed = '';
  stdout.on('data', (text) => {
    printed += text;
    if (!printed.includes('Turn 1: choose') || stdin.writableEnded) return;
    spoil(path);
    stdin.end(TO_THE_END);
  });
  expect(await run(['play', ...teams, '--record', path], new Terminal({ stdin, stdout, stderr: stdout }))).toBe(0);
  expect(printed.match(/x\.json: .*\nSaved in another file instead.*tallgrass-battle\.json/g)).toHaveLength(1);
  expect(saved('tallgrass-battle.json').battle.result).toBe('p1');
});
