import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { buildProgram } from './program.js';
import { runCommand } from './run.fixture.js';
import { Terminal } from './terminal.js';

const SIM = [
  'sim',
  'examples/teams/red-early.txt',
  'trainer:brock',
  '--battles',
  '1',
  '--threads',
  '1',
  '--p1',
  'greedy',
];

test.each([
  ['--plan', 'open Ember', 'open Growl'],
  ['--seed', '1', '2'],
  ['--game', 'emerald', 'red'],
  ['--badges', '2', '3'],
])('%s is refused when it is given as both %j and %j', async (flag, first, second) => {
  const { code, stderr } = await runCommand([...SIM, flag, first, `${flag}=${second}`]);
  expect(code).toBe(2);
  for (const part of [flag, first, second]) expect(stderr).toContain(part);
});

test('a list may be given in parts, and any flag may repeat its own value', async () => {
  const json = async (...flags: string[]) => JSON.parse((await runCommand([...SIM, '--json', ...flags])).stdout);
  expect(await json('--party', '2', '--party', '1', '--seed', '4', '--seed', '4')).toEqual(
    await json('--party', '2,1', '--seed', '4'),
  );
});

test('every flag of every command either keeps both values or refuses the second', async () => {
  const terminal = new Terminal({ stdin: new PassThrough(), stdout: new PassThrough(), stderr: new PassThrough() });
  const { commands } = await buildProgram(terminal, () => true);
  const flags = commands.flatMap((command) => command.options.map((option) => ({ command, option })));
  expect(flags.length).toBeGreaterThan(100);
  for (const { command, option } of flags.filter(({ option }) => option.required)) {
    try {
      command.parseOptions([option.long!, '1', option.long!, '2']);
    } catch {
      continue;
    }
    expect(JSON.stringify(command.getOptionValue(option.attributeName())), option.long).toMatch(/1.+2/);
  }
});
