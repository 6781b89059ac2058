import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runCommand, scratchFile } from '../run.fixture.js';

const team = () => scratchFile('team.txt', 'Squirtle\nLevel: 11\n- Tackle\n- Growl\n');
const follow = (args, ...lines) => runCommand(['follow', ...args, '--no-advice'], { stdin: lines.join('\n') });
const brock = () => [team(), 'trainer:brock', '--game', 'red'];

test("it asks for what a report leaves out, and shows the foe's HP as a range", async () => {
  const { stdout } = await follow(brock(), 'tackle', 'defense curl', 'tackle, defense curl, my crit');
  expect(stdout).toMatch(/What did the foe's Geodude do\?\n +1 +\d+% +(Tackle|Defense Curl)/);
  expect(stdout).toMatch(/Geodude Lv12 \d+–\d+\/33 HP, \+2 Def/);
});

test('a report that cannot have happened is explained, and can be forced and undone', async () => {
  const { stdout } = await follow(brock(), 'tackle, tackle, 2', 'force', 'undo');
  const [, forced, undone] = stdout.split(/Turn \d:/);
  expect(forced).toMatch(/That leaves Squirtle with .* HP, not 2\.[^]*Squirtle Lv11 2\/\d+ HP/);
  expect(undone).toMatch(/Squirtle Lv11 (\d+)\/\1 HP/);
});

test('a recorded battle is taken up again, and never overwritten by a new one', async () => {
  const path = scratchFile('fight.json');
  await follow([...brock(), '--record', path], 'tackle, defense curl');
  const kept = readFileSync(path, 'utf8');
  expect(await follow([...brock(), '--record', path])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/--resume/),
  });
  expect(readFileSync(path, 'utf8')).toBe(kept);
  expect((await follow(['--resume', path], 'tackle, defense curl')).stdout).toMatch(/Turn 2:[^]*Turn 3:/);
  expect(JSON.parse(readFileSync(path, 'utf8')).entries).toHaveLength(2);
});
