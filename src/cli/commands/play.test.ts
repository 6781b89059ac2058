import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { playReplay } from '../../formats/index.js';
import { READY_FIGHTS } from '../play/fights.js';
import { runCommand, scratchFile } from '../run.fixture.js';

const BROCK = ['play', 'wild:squirtle:14', 'trainer:brock', '--game', 'red', '--seed', '1'];
const SAND_AND_RAIN = ['play', 'examples/teams/emerald-sand.txt', 'examples/teams/emerald-rain.txt', '--seed', '1'];

/** Plays typed lines, and gives what was printed and recorded. */
async function typed(args: string[], stdin: string) {
  const path = scratchFile('battle.json');
  const { code, stdout } = await runCommand([...args, '--record', path], { stdin });
  expect(code).toBe(0);
  return { stdout, path, ...playReplay(readFileSync(path)) };
}

describe('through a pipe', () => {
  test('typed choices play a battle to its end, with HP bars, marks and damage ranges', async () => {
    const { stdout, battle } = await typed(BROCK, `tail whip\n${'BUBBLE\r\n'.repeat(9)}`);
    expect(stdout).toMatch(/Bubble +\d+–\d+ of 33 HP +PP 30\/30 +Water/);
    expect(stdout).toMatch(/Geodude Lv12 +█+ +33\/33 +.*[+-]\d Def|Geodude's Defense drops/);
    expect(stdout).not.toContain('\x1b');
    expect(battle.result).toBe('p1');
  });

  test('with --learn, the player chooses the move that a new one replaces', async () => {
    const team = scratchFile('team.txt', 'Squirtle\nLevel: 14\nExp: 2034\n- Bubble\n- Tackle\n- Growl\n- Leer');
    const { battle } = await typed([...BROCK.with(1, team), '--learn'], 'bubble\nbubble\nforget 3\n');
    expect(battle.party('p1')[0].moves).toEqual(['bubble', 'tackle', 'watergun', 'leer']);
  });

  test('a replay that meets a rule corrected since goes on with a warning, and its file is never changed', async () => {
    const old = readFileSync('src/formats/replays/fixtures/emerald-corrected-v1.json', 'utf8');
    const path = scratchFile('old.json', old);
    const warned = { code: 0, stderr: expect.stringContaining('a rule has been corrected') };
    expect(await runCommand(['odds', path, '--samples', '10'])).toMatchObject(warned);
    expect((await typed(['play', '--resume', path], 'tackle')).choices).toHaveLength(2);
    expect(await runCommand(['play', '--resume', path], { stdin: 'tackle' })).toMatchObject(warned);
    expect(await runCommand(['play', '--resume', path, '--record', path], { stdin: 'tackle' })).toMatchObject({
      code: 2,
    });
    expect(readFileSync(path, 'utf8')).toBe(old);
  });

  test('a bad line is refused and asked again', async () => {
    const { stdout, choices } = await typed(BROCK, 'bubbel\n1\n');
    expect(stdout).toContain('Did you mean Bubble?');
    expect(choices).toEqual([{ p1a: 'move 1' }]);
  });

  test('undoing and resuming leave the same battle as playing straight through, against a bot too', async () => {
    const args = [...SAND_AND_RAIN, '--p2', 'random'];
    const straight = await typed(args, 'move 3; move 3');
    const { path, stdout } = await typed(args, 'undo; switch 3; undo; move 3; quit');
    expect(stdout).toContain('There is nothing to undo.');
    const resumed = await typed(['play', '--resume', path], 'move 1; undo; move 3');
    expect(resumed.battle.toJSON()).toEqual(straight.battle.toJSON());
  });

  test('the bag and a hint are at hand', async () => {
    const { stdout } = await typed([...BROCK, '--bag', 'xattack'], 'hint\nx attack\n');
    expect(stdout).toMatch(/Chance to win, by the adviser:\n +>?\d+% +\w/);
    expect(stdout).toContain('uses one X Attack');
  });

  test('two people choose for each position in doubles, and partners cannot switch to one Pokémon', async () => {
    const { choices, stdout } = await typed(
      [...SAND_AND_RAIN, '--doubles', '--p2', 'human'],
      'switch 3\nswitch 3\nswitch 4\nrain dance, surf\n',
    );
    expect(stdout).toContain('Player 2. Turn 1: choose for Ludicolo');
    expect(choices).toEqual([{ p1a: 'switch 3', p1b: 'switch 4', p2a: 'move 1', p2b: 'move 1' }]);
  });

  test.each(READY_FIGHTS.map(({ title }, i) => [title, i + 1] as const))(
    'the ready fight %j starts',
    async (_, number) => {
      expect((await typed(['play'], `${number}\n`)).stdout).toContain('Turn 1: choose for');
    },
  );

  test('with --json every line is JSON', async () => {
    const { stdout } = await typed([...BROCK, '--json'], 'bubble\n'.repeat(9));
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
        .at(-1).result,
    ).toBe('p1');
  });
});
