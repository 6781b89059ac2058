import { expect, test } from 'vitest';
import { runCommand, scratchFile } from '../run.fixture.js';

const SPECIES = ['Magikarp', 'Weedle', 'Pidgey', 'Rattata', 'Spearow', 'Zubat', 'Squirtle', 'Bulbasaur'];
const paste = SPECIES.map((species) => `${species}\nLevel: 6\n- Tackle\n`).join('\n');
const solve = (...args: string[]) =>
  runCommand([
    'solve',
    scratchFile('box.txt', paste),
    'trainer:brock',
    '--game',
    'red',
    '--threads',
    '1',
    '--effort',
    '20000',
    ...args,
  ]);

test('solve --pick gives a team within the limits set, at the cap, that does better than the party', async () => {
  const { stdout } = await solve('--pick', '--cap', 'auto', '--exclude', 'Bulbasaur,1', '--include', 'Zubat', '--json');
  const { party, members, before, odds } = JSON.parse(stdout);
  const places = members.map(({ place }: { place: string }) => place);
  expect(['1', '6', '7', '8'].map((place) => places.includes(place))).toEqual([false, true, true, false]);
  expect(party[places.indexOf('7')]).toMatchObject({ level: 14, moves: expect.arrayContaining(['bubble']) });
  expect(odds.flawless / odds.battles).toBeGreaterThan(before.flawless / before.battles);
});

test('it prints the paste, the changes, the odds before and after, the jobs and the plan', async () => {
  expect((await solve('--pick')).stdout).toMatch(
    /^The team\n\n[^]*Level: 6[^]*What to change[^]*The party as it stands +\d[^]*Who does what[^]*Leads[^]*The plan/,
  );
});

test.each([
  [['--exclude', '1'], /go with --pick/],
  [['--pick', '--p1-hp', '5'], /picked before the fight/],
  [['--pick', '--party', '1'], /cannot be used with/],
  [['--pick', '--include', 'Squirtel'], /Did you mean Squirtle/],
])('%j is refused', async (args, message) => {
  expect((await solve(...args)).stderr).toMatch(message);
});
