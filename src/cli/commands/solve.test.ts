import { expect, test } from 'vitest';
import { runCommand, scratchFile } from '../run.fixture.js';

const BROCK = ['examples/teams/red-early.txt', 'trainer:brock', '--game', 'red', '--threads', '1'];
const solve = (...args: string[]) => runCommand(['solve', ...args, '--effort', '2000']);

test('solve prints the lead, both odds, the plan and the risks, and can tell a battle of one', async () => {
  const { stdout } = await solve(...BROCK, '--show', '1');
  expect(stdout).toMatch(/Lead with \w+\.\n\n +Best play +The plan\n +Win with nobody fainting .*%/);
  expect(stdout).toMatch(/The plan\n +lead [^]*Where the risk lies.*\n +1\. +\d+% +\w[^]*Risk 1 comes on turn \d+/);
});

test("the plan in solve's JSON gives its stated odds in sim", async () => {
  const { plan, planOdds, odds } = JSON.parse((await solve(...BROCK, '--json')).stdout);
  expect(odds.odds.flawless.rate).toBe(odds.flawless / odds.battles);
  const flags = [
    '--plan',
    scratchFile('plan.txt', plan),
    '--p1',
    'greedy',
    '--battles',
    String(planOdds.battles),
    '--json',
  ];
  const played = JSON.parse((await runCommand(['sim', ...BROCK, ...flags])).stdout);
  expect([played.wins, played.flawless]).toEqual([planOdds.wins, planOdds.flawless]);
});

test('a position is solved from where it stands, with no lead to choose', async () => {
  const { stdout } = await solve(BROCK[0], 'trainer:brock@Onix', ...BROCK.slice(2), '--p2-hp', '1,Geodude:0');
  expect(stdout).not.toContain('Lead with');
  expect(stdout).toMatch(/Turns to win, on average +1\.\d/);
});

test.each([[[]], [['--pick']]])('solve %j says once that it took the worst weather', async (flags) => {
  const team = scratchFile('team.txt', 'Torchic\nLevel: 20\n- Ember');
  const { stdout } = await solve(team, 'trainer:kent', '--game', 'emerald', '--threads', '1', ...flags);
  expect(stdout.match(/Took .*?;/g)).toEqual(['Took rain, the worst for this team;']);
});

test.each([
  [['examples/teams/red-offense.txt', 'examples/teams/red-bulk.txt', '--game', 'red'], /link battle.*advise/],
  [[...BROCK, '--time', '1'], /--time/],
  [[...BROCK, '--keep', 'Mewtwo'], /^tallgrass: --keep: .*Mewtwo/],
  [[...BROCK, '--goal', 'catch'], /^tallgrass: --goal: Only a wild/],
  [['trainer:brock', BROCK[0]], /Give your TEAM first/],
  [[BROCK[0]], /give an opponent after it/],
  [[...BROCK, 'trainer:misty@Starmie'], /gauntlet is solved from its start/],
])('solve %j is refused with its cause', async (args, message) => {
  expect(await solve(...args)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
});
