import { PassThrough } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { redSave } from '../formats/saves/saves.fixture.js';
import { buildProgram } from './program.js';
import { quiet, runCommand, scratchFile } from './run.fixture.js';
import { loadSetup } from './setup.js';
import { Terminal } from './terminal.js';

const [RED, EMERALD] = ['examples/teams/red-early.txt', 'examples/teams/emerald-early.txt'];

test('every command has help with an example', async () => {
  const { commands } = await buildProgram(quiet(), () => false);
  for (const command of commands) {
    const { code, stdout } = await runCommand([command.name(), '--help']);
    expect(code).toBe(0);
    expect(stdout).toMatch(new RegExp(`Examples?:\\n.*tallgrass ${command.name()}`));
  }
});

test.each([
  ['batle', 'Did you mean battle?'],
  ['team', "missing required argument 'team'"],
  ['team missing.txt', 'missing.txt: Cannot read this file: no such file or directory.'],
  ['team examples', 'examples: Cannot read this file: it is a folder.'],
  [`team ${RED} --game gold`, 'Expected one of red, blue, '],
  [`team ${RED} --game emerald`, 'red-early.txt, line 5: DVs and Stat Exp'],
  ['team wild:mew:5', 'add --game red or --game emerald'],
  ['team wild:mew', 'Expected wild:SPECIES:LEVEL'],
  ['team wild:mew:101', 'from 1 to 100'],
  ['team trainer:nobodyatall', 'fits no game'],
  [`battle ${RED} ${RED} --seed -1`, 'Expected a whole number'],
  [`battle ${RED} ${RED} --doubles`, '--doubles: Red has no doubles.'],
  [`battle ${RED} trainer:brock --p2 random`, '--p2 is for link battles'],
  ['team examples/saltmarsh/data.json', 'This is a pack, not a team.'],
  ['team src/fixtures/red-link-v1.json', 'This is a battle, not a team.'],
  [`battle ${RED} brock`, 'brock: There is no such file. Did you mean trainer:brock?'],
  [`battle ${EMERALD} trainer:nobodyatall`, 'There is no trainer "nobodyatall" in Emerald.'],
  ['dex scald --pack later --pack later', 'The pack "later" is given twice.'],
  [
    `odds ${RED} trainer:brock --p2-stages def+7`,
    "--p2-stages, The opposing Geodude's stages (def): Expected a whole number from -6 to 6",
  ],
  [`battle ${RED} ${RED} --badges 2`, 'apply only against'],
  [`battle ${RED} trainer:brock --badges 9`, 'from 0 to 8'],
  [`battle ${RED} trainer:brock --bag potoin`, 'Did you mean Potion?'],
  [`battle ${RED} trainer:brock --party 3`, '--party: The team has no "3"'],
])('%j exits 2 with its cause, and no stack trace', async (line, message) => {
  const { code, stdout, stderr } = await runCommand(line.split(' '));
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect([code, stdout]).toEqual([2, '']);
});

describe('TEAM arguments', () => {
  const gameOf = async (first: string, second: string) => (await loadSetup(first, second, {}, quiet())).setup.game;

  test('settle the game by a save, a field, a trainer or a species', async () => {
    expect(await gameOf(scratchFile('a.sav', redSave()), 'wild:mew:5')).toBe('red');
    expect(await gameOf(EMERALD, 'wild:mew:5')).toBe('emerald');
    expect(await gameOf('wild:mew:5', 'TRAINER:Brock')).toBe('red');
    expect(await gameOf('wild:mew:5', 'wild:mudkip:5')).toBe('emerald');
  });

  test('pick a team after a #, which a name or a path may also hold', async () => {
    const path = scratchFile('a#1.txt', '=== [gen1] One ===\nMew\n- Pound\n=== [gen1] Go #2 ===\nOnix\n- Bind');
    const { setup } = await loadSetup(`${path}#1`, `${path}#go #2`, {}, quiet());
    expect(setup.sides.map(({ party }) => party![0].species)).toEqual(['mew', 'onix']);
  });

  test('say that a trainer who comes first is not played by the game', async () => {
    expect((await loadSetup('trainer:brock', RED, {}, quiet())).notices.join()).toContain('give the trainer second');
    expect((await loadSetup(RED, 'trainer:brock', {}, quiet())).notices.join()).not.toContain('second');
  });

  test('read standard input once, however often it is named', async () => {
    const { code, stdout } = await runCommand(['battle', '-', '-', '--game', 'Blue'], { stdin: 'Mew\n- Pound' });
    expect([code, stdout.match(/brings in Mew/g)?.length]).toEqual([0, 2]);
  });

  test.each([
    [{ badges: ['2'] }, { badges: ['boulder', 'cascade'] }],
    [{ badges: ['Soul Badge', '1'] }, { badges: ['soul', 'boulder'] }],
    [
      { bag: ['potion:2', '3 Super Potion', 'X Attack x4', 'potion'] },
      { bag: { potion: 3, superpotion: 3, xattack: 4 } },
    ],
    [{ party: ['pidgey'] }, { party: [{ species: 'pidgey' }] }],
  ])('take %j for the player', async (flags, side) => {
    expect((await loadSetup(RED, 'trainer:brock', flags, quiet())).setup.sides[0]).toMatchObject(side);
  });
});

test("a terminal passes its own colours, and none of a user's control codes", () => {
  const printed = (hasColour: boolean) => {
    const stdout = Object.assign(new PassThrough(), { hasColors: () => hasColour });
    const terminal = new Terminal({ stdin: new PassThrough(), stdout, stderr: stdout });
    terminal.print(terminal.paint('red', 'a\x1b[2J\r\u202e'));
    terminal.json('\u009b');
    return String(stdout.read());
  };
  expect(printed(true)).toBe('\x1b[31ma\uFFFD[2J\uFFFD\uFFFD\x1b[39m\n"\\u009b"\n');
  expect(printed(false)).toBe('a\uFFFD[2J\uFFFD\uFFFD\n"\\u009b"\n');
});

test.each([
  ['merge', Buffer.from('{"é"}', 'latin1'), 'This is not UTF-8 text'],
  [`sim ${RED} trainer:brock --plan`, Buffer.from('use Poké Ball', 'latin1'), 'This is not UTF-8 text'],
  ['odds', '{"format": "tallgrass-battle",}', 'line 1, column 31: This is not valid JSON'],
])('%s names the cause when it cannot read its file', async (line, content, message) => {
  expect((await runCommand([...line.split(' '), scratchFile('file', content)])).stderr).toContain(message);
});
