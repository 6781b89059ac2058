import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runCommand, scratchFile } from '../run.fixture.js';

const LINK = ['examples/teams/red-offense.txt', 'examples/teams/red-bulk.txt'];
const BROCK = ['examples/teams/red-early.txt', 'trainer:brock'];

function sim(...args: string[]) {
  return runCommand([
    'sim',
    '--game',
    'red',
    '--threads',
    '1',
    ...(args.includes('--battles') ? [] : ['--battles', '200']),
    ...(args.includes('--p1') ? [] : ['--p1', 'greedy']),
    ...args,
  ]);
}

async function json(...args: string[]) {
  return JSON.parse((await sim(...args, '--json')).stdout);
}

describe('sim', () => {
  test('gives counts and intervals as JSON, which depend on the seed', async () => {
    const { battles, turns, wins, odds } = await json(...LINK);
    expect([battles, Object.keys(wins), wins.p1 + wins.p2 + wins.draw]).toEqual([200, ['p1', 'p2', 'draw'], 200]);
    expect(odds.p1.rate).toBe(wins.p1 / 200);
    expect((await json(...LINK)).turns).toBe(turns);
    expect((await json(...LINK, '--seed', '1')).turns).not.toBe(turns);
  });

  test('answers a Nuzlocker with the odds, the risks, the items and what it assumed', async () => {
    const { stdout } = await sim(...BROCK, '--bag', 'potion:2', '--plan', 'heal below 40%');
    expect(stdout).toMatch(/red-early.txt against .*Brock/);
    expect(stdout).toMatch(/Win with nobody fainting +\d+\.\d% .* \d+\.\d–\d+\.\d%/);
    expect(stdout).toMatch(/Charmander L12 .* (Geodude|Onix)'s \w+ \d+%/);
    expect(stdout).toMatch(/Items used in an average battle: [\d.]+ Potion/);
    expect(stdout).toMatch(/Assumed where not given: .*no Stat Exp/);
  });

  test('says when the party starts hurt', async () => {
    const team = scratchFile('team.json', '[{"species":"Mew","moves":["Surf"],"hp":9,"status":"psn"}]');
    expect((await sim(team, 'trainer:brock')).stdout).toMatch(/Starting hurt: Mew \(9\/\d+ HP, poison\)/);
    expect((await sim(team, 'trainer:brock', '--heal')).stdout).not.toMatch(/hurt/);
  });

  test('reads a plan from a file as from the line, and says when the file is missing', async () => {
    const { turns } = await json(...BROCK, '--plan', 'open Growl x3');
    expect((await json(...BROCK, '--plan', scratchFile('my plan.txt', '\uFEFFopen Growl x3\r\n'))).turns).toBe(turns);
    expect((await sim(...BROCK, '--plan', 'plan.txt')).stderr).toMatch(/plan.txt: Cannot read/);
  });

  test('narrates a loss that `battle` plays again from its seed', async () => {
    const { shown } = await json(...BROCK, '--p1', 'random', '--show', 'loss');
    const { stdout } = await runCommand([
      'battle',
      ...BROCK,
      '--game',
      'red',
      '--p1',
      'random',
      '--seed',
      String(shown.seed),
    ]);
    expect(shown.lines.length).toBeGreaterThan(20);
    expect(stdout).toContain(shown.lines.slice(2).join('\n'));
  });

  test('tabulates a gauntlet and a variation', async () => {
    expect((await sim(...BROCK, 'trainer:misty')).stdout).toMatch(/Run ends here.*\n.*Brock +100.0%.*\n.*Misty/);
    const { variations } = await json(...BROCK, '--vary', 'level=5,30');
    expect(variations).toMatchObject([{ label: 'Charmander at level 5' }, { wins: { p1: 200 } }]);
  });

  test('says what is done between fights', async () => {
    const gauntlet = [...BROCK, 'trainer:misty', '--battles', '5'];
    expect((await sim(...gauntlet)).stdout).toContain('those standing are healed');
    expect(await json(...gauntlet, '--bag', 'revive', '--revive')).toMatchObject({ between: 'bag', revive: true });
  });

  test("--cap auto raises the party to the opponents' highest level, evolved", async () => {
    const capped = (...flags: string[]) => json(BROCK[0], 'trainer:misty', '--battles', '1', '--cap', 'auto', ...flags);
    expect((await capped()).party).toMatchObject([{ species: 'charmeleon', level: 21 }, { species: 'pidgeotto' }]);
    expect((await capped('--no-evolve')).party[0]).toMatchObject({ species: 'charmander', level: 21 });
  });

  test('gives the turns that wins took alike in JSON, CSV and the table', async () => {
    const { winTurns, wins, turnsToWin } = await json(...BROCK);
    const [heading, row] = (await sim(...BROCK, '--csv')).stdout.split('\n').map((line) => line.split(','));
    const cell = (name: string) => Number(row[heading.indexOf(name)]);
    expect([cell('turns_min'), cell('turns_median')]).toEqual([winTurns[0].turns, turnsToWin.median]);
    expect(cell(`won_in_${winTurns[1].turns}`)).toBeCloseTo(winTurns[1].count / wins.p1, 5);
    expect((await sim(...BROCK)).stdout).toMatch(new RegExp(`Turns to win.*\n  ${winTurns[0].turns}\\b`));
  });

  test('tabulates two axes as a grid', async () => {
    const { stdout } = await sim(...BROCK, '--vary', 'level=5,60', '--vary', 'atk=0,15', '--battles', '20');
    expect(stdout).toMatch(/Win +0 +15\n +5 +0% +0%\n +60 +100% +100%/);
  });

  test('gives a round robin as CSV, in which a name is never a formula', async () => {
    const team = scratchFile(
      'team.txt',
      '=1+"1" (Starmie)\n- Surf\n\nGolem\nLevel: 5\n- Tackle\n\nOnix\nLevel: 50\n- Slam\n',
    );
    const rows = (await sim(team, '--round-robin', '--csv')).stdout.trimEnd().split('\n');
    expect(rows[0]).toBe(`name,battles,win,win_low,win_high,"'=1+""1""",Golem,Onix`);
    expect(rows.slice(2)).toEqual([
      expect.stringMatching(/^Golem,400,0,.*,0,,0$/),
      expect.stringMatching(/^Onix,400,0.5,.*,0,1,$/),
    ]);
  });

  test.each([
    [[LINK[0]], /at least one opponent/],
    [[...BROCK, '--p2', 'random'], /--p2 is for link battles/],
    [[...LINK, '--battles', '0'], /whole number/],
    [[...LINK, '--shard', '0/4'], /I from 1 to N/],
    [[...LINK, '--plan', 'heal below 30%'], /nothing that restores HP/],
    [[...BROCK, '--revive'], /several opponents/],
    [[...BROCK, '--cap', '101'], /level from 1 to 100/],
    [[...BROCK, 'trainer:misty', '--between', 'none', '--revive'], /Nobody can be revived/],
    [['--round-robin'], /needs a TEAM/],
  ])('refuses %j', async (args, message) => {
    expect(await sim(...args)).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
  });
});

describe('merge', () => {
  const shard = async (share: string, ...args: string[]) => (await sim(...args, '--shard', share)).stdout;
  const merge = (texts: string[], ...flags: string[]) =>
    runCommand(['merge', ...texts.map((text, i) => scratchFile(`${i}.json`, text)), ...flags]);

  test.each([[LINK], [[...BROCK, 'trainer:misty']], [[...BROCK, '--vary', 'lead']], [[LINK[0], '--round-robin']]])(
    'adds shards, in any order, to exactly the unsharded answer: %j',
    async (args) => {
      const shards = [await shard('3/3', ...args), await shard('1/3', ...args), await shard('2/3', ...args)];
      for (const flags of [[], ['--json'], ['--csv']])
        expect(await merge(shards, ...flags)).toEqual(await sim(...args, ...flags));
    },
  );

  test('takes shards that were joined, indented or left empty by a small run', async () => {
    const args = [...LINK, '--battles', '1'];
    const [first, second] = [await shard('1/2', ...args), await shard('2/2', ...args)];
    const whole = await sim(...args);
    expect(await runCommand(['merge', '-'], { stdin: first + second })).toEqual(whole);
    expect(await merge([`\uFEFF${JSON.stringify(JSON.parse(first), null, 2)}\r\n`, second])).toEqual(whole);
  });

  test('refuses a shard that is missing, repeated, mismatched, cut short or not a shard', async () => {
    const [first, second] = [await shard('1/2', ...LINK), await shard('2/2', ...LINK)];
    const cases: [string[], RegExp][] = [
      [[first], /Missing shard 2\/2/],
      [[first, second, first], /Shard 1\/2 is repeated/],
      [[first, await shard('2/3', ...LINK)], /one of 3 shards/],
      [[first, await shard('2/2', ...LINK, '--seed', '9')], /not from the same run/],
      [[first, await shard('2/2', ...LINK, '--battles', '201')], /not from the same run/],
      [[first, await shard('2/2', ...LINK, '--party', '2,1')], /not from the same run/],
      [[first, second.slice(0, 300)], /not a whole shard/],
      [[first, ''], /not a whole shard/],
      [[first, second.replace('"battles":100', '"battles":101')], /damaged/],
      [[first, (await sim(...LINK, '--json')).stdout], /not the output of sim --shard/],
    ];
    for (const [texts, message] of cases)
      expect(await merge(texts)).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
  });

  test('adds up shards of format version 1, whose gauntlets healed nobody', async () => {
    const { stdout } = await runCommand([
      'merge',
      ...[1, 2].map((i) => `src/cli/sim/fixtures/shard-v1-${i}.json`),
      '--json',
    ]);
    expect(JSON.parse(stdout)).toMatchObject({ battles: 40, between: 'none', fights: [{ ended: 23 }, { ended: 17 }] });
  });

  test('never misreads a damaged shard', async () => {
    const text = await shard('1/1', ...BROCK);
    const whole = await runCommand(['merge', '-'], { stdin: text });
    const damage = fc.tuple(fc.nat(text.length), fc.nat(3), fc.string({ maxLength: 2 }));
    const property = fc.asyncProperty(damage, async ([at, cut, inserted]) => {
      const merged = await runCommand(['merge', '-'], { stdin: text.slice(0, at) + inserted + text.slice(at + cut) });
      expect(merged).toMatchObject(merged.code === 0 ? whole : { code: 2, stdout: '' });
    });
    await fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 100) });
  });
});

test.each([[[]], [['--vary', 'level=9-10']]])('the answer fits a window of 80 columns: %j', async (flags) => {
  const args = [
    'sim',
    'examples/teams/emerald-early.txt',
    'trainer:wattson',
    '--battles',
    '50',
    '--threads',
    '1',
    '--p1',
    'greedy',
    ...flags,
  ];
  const widest = async (columns?: number) =>
    Math.max(...(await runCommand(args, { columns })).stdout.split('\n').map((line) => line.length));
  expect(await widest()).toBeGreaterThan(80);
  expect(await widest(80)).toBeLessThanOrEqual(80);
});
