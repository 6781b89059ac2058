// How the command settles the game and the opponents from its TEAM arguments.
import { expect, test } from 'vitest';
import { emeraldSlot, fireRedSlot, flash, redSave } from '../formats/saves/saves.fixture.js';
import { quiet, runCommand, scratchFile } from './run.fixture.js';
import { loadSetup, loadSetups } from './setup.js';
import { loadRoster } from './sim/roster.js';

const file = (content: string | Buffer) => scratchFile('team', content);
const CHARMANDER_SAVE = redSave(undefined, (save) => save.set([0xb1, 0, 0xb0], 0x29c1));

test.each([
  ['a Yellow save', redSave(undefined, (save) => (save[0x29c3] = 84)), 'yellow'],
  ['a FireRed save', flash([fireRedSlot(), 2]), 'firered'],
  ['a paste', 'Squirtle\n- Bubble', 'red'],
  ['a paste with a nature', 'Squirtle\nBold Nature\n- Bubble', 'red'],
  ['a paste that only FireRed fits', 'Mudkip @ Oran Berry\n- Tackle', 'firered'],
  ["a paste under the third generation's header", '=== [gen3ou] A ===\nSquirtle\n- Bubble', 'firered'],
])('%s meets Brock in its own game', async (_, content, game) => {
  expect((await loadSetup(file(content), 'trainer:brock', {}, quiet())).setup.game).toBe(game);
});

test('a paste is told that other games have the fight too, and of its defaults in one line', async () => {
  expect((await loadSetup(file('Squirtle\nLevel: 9\n- Bubble'), 'trainer:brock', {}, quiet())).notices).toEqual([
    "This is Red's Leader Brock. Yellow, FireRed and LeafGreen have one too; --game chooses.",
    'Assumed where not given: 15 DVs, no PP Ups, no Stat Exp, no badges.',
  ]);
});

test("a Ruby save meets Emerald's trainers only when that is asked for", async () => {
  const ruby = file(flash([emeraldSlot(undefined, (data) => (data[0xee9] = 0)), 2]));
  await expect(loadSetup(ruby, 'trainer:brawly', {}, quiet())).rejects.toThrow(/Ruby.*--game emerald/);
  expect((await loadSetup(ruby, 'trainer:brawly', { game: 'emerald' }, quiet())).setup.kind).toBe('trainer');
});

test("a save's battle style is the default, which a flag overrides", async () => {
  const styleWith = async (shift?: boolean) =>
    (await loadSetup(file(CHARMANDER_SAVE), 'trainer:brock', { shift }, quiet())).setup.style;
  expect([await styleWith(), await styleWith(false)]).toEqual(['shift', undefined]);
  expect((await runCommand(['team', file(CHARMANDER_SAVE)])).stdout).toContain('Battle style: Shift');
});

test('trainer:league is five fights, and trainer:next follows --badges for a paste', async () => {
  const { labels } = await loadSetups(file(CHARMANDER_SAVE), ['trainer:league'], {}, quiet());
  expect(labels.slice(4)).toEqual(['trainer:lance-1', 'trainer:rival3-1']);
  await expect(loadSetup(file(CHARMANDER_SAVE), 'trainer:league', {}, quiet())).rejects.toThrow('5 fights');
  const { setup } = await loadSetup(file('Grovyle\n- Pound'), 'trainer:next', { badges: ['4'] }, quiet());
  expect(setup.sides[1].trainer).toBe('norman1');
});

test('a round robin of one paste enters those past its sixth too', async () => {
  const { entrants } = await loadRoster([file('Mew\n- Pound\n'.repeat(8))], { game: 'red' }, quiet());
  expect(entrants).toHaveLength(8);
});

test("next lists a save's fights with their teams, places and caps", async () => {
  const save = file(CHARMANDER_SAVE);
  expect((await runCommand(['next', save])).stdout).toMatch(
    /brock-1 +Leader Brock +Pewter Gym +14\n +Geodude 12, Onix 14/,
  );
  const { starter, fights } = JSON.parse((await runCommand(['next', save, '--json'])).stdout);
  expect([starter, fights.length, fights[0]]).toMatchObject(['charmander', 22, { id: 'rival1-1', cap: 5 }]);
});

const packFor = (game: string, content = {}) =>
  scratchFile('pack.json', JSON.stringify({ format: 'tallgrass-pack', version: 1, name: 'mine', game, ...content }));

test.each([
  ['yellow', 'examples/teams/red-early.txt'],
  ['leafgreen', 'examples/teams/emerald-early.txt'],
])('a pack for %s settles the game among those that a paste allows', async (game, paste) => {
  const { setup, notices } = await loadSetup(paste, 'trainer:brock', { pack: [packFor(game)] }, quiet());
  expect(setup.game).toBe(game);
  expect(notices.join()).not.toContain('--game');
});

test('a misspelling is refused in the game that the pack is for', async () => {
  const pack = packFor('firered', { species: [{ name: 'Lunabun', like: 'Skitty' }] });
  const { stderr } = await runCommand(['dex', 'Lunabn', '--pack', pack]);
  expect(stderr).toBe('tallgrass: Nothing is called "Lunabn". Did you mean Lunabun?\n');
});

test('a wild Pokémon that has learnt no move is refused as that', async () => {
  const pack = packFor('emerald', { species: [{ name: 'Skitty', learnset: [[9, 'Tackle']] }] });
  const { stderr } = await runCommand(['team', 'wild:skitty:5', '--pack', pack]);
  expect(stderr).toContain('wild:skitty:5: Skitty learns no move by level 5');
});

test("a fault in a pack's code is not blamed on the team that runs into it", async () => {
  const code = "rules.ability('Glow', { onEntry: (holder) => holder.boost('attack', 1) })";
  const pack = scratchFile('mine.mjs', `export default { name: 'mine', emerald: (rules) => ${code} };`);
  const team = scratchFile('glowing.txt', 'Mudkip\nAbility: Glow\n- Tackle');
  const { stderr } = await runCommand(['team', team, '--pack', pack]);
  expect(stderr).toContain('not "attack"');
  expect(stderr).not.toContain('glowing.txt');
});
