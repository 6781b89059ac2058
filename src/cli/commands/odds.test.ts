import { expect, test } from 'vitest';
import { recordReplay } from '../../formats/index.js';
import { createBattle, type BattleSetup } from '../../index.js';
import { runCommand, scratchFile } from '../run.fixture.js';

const TEAM = 'Squirtle\nLevel: 12\n- Bubble\n- Tackle\n\nPidgey\nLevel: 9\n- Gust\n';
const SETUP: BattleSetup = {
  game: 'red',
  sides: [{ party: [{ species: 'Squirtle', level: 30, moves: ['Surf'] }] }, { trainer: 'brock1' }],
};

async function json(...args: string[]) {
  const { code, stdout, stderr } = await runCommand([...args, '--json'], { stdin: TEAM });
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

test('the flags set who is out, and the HP, status and stages of anyone', async () => {
  const flags = [
    '--p1-hp',
    '1,Pidgey:50%',
    '--p1-status',
    'par',
    '--p2-stages',
    'def-2',
    '--p1a',
    'pidgey',
    '--preview',
  ];
  const [own, foe] = (await json('odds', '-', 'trainer:brock@onix', ...flags)).view.sides;
  expect(own.party[0]).toMatchObject({ hp: 1, status: 'par' });
  expect(own.party[1].hp).toBeLessThanOrEqual(Math.round(own.party[1].maxHp / 2));
  expect(foe.active[0]).toMatchObject({ slot: 2, boosts: { def: -2 } });
});

test('odds gives the AI and the risk of each choice, and with a choice every outcome', async () => {
  const open = await json('odds', '-', 'trainer:brock', '--p1-hp', '1');
  expect(open.ai[0].choices).toHaveLength(2);
  expect(open.risks.p1a.map(({ choice }: { choice: string }) => choice)).toEqual(['move 1', 'move 2', 'switch 2']);
  expect(open.outcomes).toBeUndefined();
  const { outcomes, exact } = await json('odds', '-', 'trainer:brock', '--p1a', 'Bubble');
  expect(exact).toBe(true);
  expect(outcomes.reduce((sum: number, { chance }: { chance: number }) => sum + chance, 0)).toBeCloseTo(1, 12);
});

test('odds says when it has sampled', async () => {
  const { stdout } = await runCommand(
    ['odds', '-', 'trainer:brock', '--p1a', '1', '--budget', '0', '--samples', '50'],
    { stdin: TEAM },
  );
  expect(stdout).toContain('by kind (not exact: 50 samples)');
});

test('a position may be a saved battle, or any turn of a replay', async () => {
  const replay = scratchFile(
    'replay.json',
    JSON.stringify(recordReplay(SETUP, [{ p1a: 'move 1' }, { p1a: 'move 1' }])),
  );
  const saved = scratchFile('saved.json', JSON.stringify(createBattle(SETUP)));
  expect(await json('odds', replay, '--turn', '1')).toEqual(await json('odds', saved));
  expect((await runCommand(['odds', replay, '--turn', '2'])).stdout).toContain('What Onix will do');
  expect((await runCommand(['odds', replay])).stderr).toContain('This battle is over');
  expect((await runCommand(['odds', saved, '--p1-hp', '3'])).stdout).toMatch(/Squirtle Lv30 3\//);
  expect((await runCommand(['odds', saved, '--badges', '3'])).stderr).toContain('--badges: A saved battle has settled');
  expect((await runCommand(['odds', '-'], { stdin: TEAM })).stderr).toContain('not a saved battle');
});

test('advise ranks every choice with its interval, and says what it sees', async () => {
  const args = ['advise', '-', 'trainer:brock', '--iterations', '1200', '--threads', '1'];
  const { ranking, iterations } = await json(...args);
  expect([iterations, ranking.length, ranking[0].choices]).toEqual([1200, 3, { p1a: 'move 1' }]);
  for (const { low, rate, high } of ranking) expect(low <= rate && rate <= high).toBe(true);
  expect((await runCommand(args, { stdin: TEAM })).stdout).toContain("sees the foe's whole team");
});

test('an outcome that stops short of the next turn says so, and names effects in words', async () => {
  const team = scratchFile('team.txt', 'Mew @ Choice Band\n- Surf\n\nOnix\nLevel: 5\n- Tackle');
  const { stdout } = await runCommand(['odds', team, `${team}@Onix`, '--p1a', 'surf', '--p2a', 'tackle']);
  expect(stdout).toMatch(/Mew \d+ HP, one move only +Onix faints +\(up to the choice of a replacement\)/);
});

test('the notes say what the trainer has in reserve, and the flags that they name change it', async () => {
  const position = ['odds', '-', 'trainer:erika@Vileplume', '--p2-hp', '4'];
  const { notices, ai } = await json(...position);
  expect(notices.slice(-2)).toEqual([
    expect.stringMatching(/Victreebel and Tangela are taken to be standing, at full HP\. --p2-hp NAME:0/),
    expect.stringMatching(/Erika is taken to have 1 × Super Potion left.* --p2-bag/),
  ]);
  expect(JSON.stringify(ai)).toContain('item superpotion');
  const said = await json(...position, '--p2-hp', 'Victreebel:0,Tangela:0', '--p2-bag', 'none');
  expect(JSON.stringify([said.ai, said.notices])).not.toMatch(/potion|standing/i);
});

test('flags that say what is already so change nothing', async () => {
  const flags = ['--p1-hp', '100%', '--p2-stages', 'def+0', '--p2-status', 'none', '--p1-effects', 'confusion=0'];
  expect(await json('odds', '-', 'trainer:roxanne@1', ...flags)).toEqual(await json('odds', '-', 'trainer:roxanne'));
});

test.each([
  ['trainer:brock@Onix --p2-hp 0', '--p2-hp, The opposing Onix: It has fainted, so it cannot be out. Give it some HP'],
  ['trainer:brock --p1-hp Pidgey:500', "--p1-hp, Pidgey's HP: Expected a whole number from 0 to"],
  ['trainer:brock --p1-hp 5 --p1-hp 6', '--p1-hp: It is given both "5" and "6"'],
  ['trainer:brock --p1-status slp,par', 'both "slp" and "par"'],
  ['trainer:brock --p1-dvs atk=0,atk=3', 'both "atk=0" and "atk=3"'],
  ['wild:mew:5 --game red --p2-bag none', '--p2-bag: This applies only against trainer:ID'],
])('%s is refused', async (line, message) => {
  const { code, stderr } = await runCommand(['odds', '-', ...line.split(' ')], { stdin: TEAM });
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});
