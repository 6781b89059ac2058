import { expect, test } from 'vitest';
import { runCommand, scratchFile } from '../../src/cli/run.fixture.js';
import { percent } from '../../src/formats/index.js';
import {
  emeraldMember,
  emeraldSlot,
  flash,
  redMember,
  redSave,
  writeRedList,
} from '../../src/formats/saves/saves.fixture.js';
import { useBrowser } from './browser.fixture.js';

const visit = useBrowser();

const SAVES = {
  red: redSave([redMember(), redMember({ nickname: 'SPARE' })]),
  emerald: flash([emeraldSlot([emeraldMember(), emeraldMember({ nickname: 'SPARE' })]), 1], null),
};

test.each([
  ['red', 'rival1-6'],
  ['emerald', 'ricky1'],
] as const)("a dropped %s save gives the command's odds for the same seed", async (game, trainer) => {
  const visitor = await visit();
  const { page } = visitor;
  await visitor.drop('my.sav', SAVES[game]);
  await page.getByLabel('Search every trainer').fill(trainer);
  await page.locator('.trainers .tile').first().click();
  await page.getByLabel('Battles to play').selectOption('1,000 battles');
  await page.getByText('Luck', { exact: true }).click();
  await page.getByLabel('Seed').fill('77');
  const shown = await visitor.odds();

  const { stdout } = await runCommand([
    'sim',
    scratchFile('my.sav', SAVES[game]),
    `trainer:${trainer}`,
    '--seed',
    '77',
    '--battles',
    '1000',
    '--threads',
    '1',
    '--json',
  ]);
  const { battles, wins, flawless, party } = JSON.parse(stdout);
  // Odds of 0 or 1 would agree whatever the seed.
  expect(flawless).toBeGreaterThan(20);
  expect(flawless).toBeLessThan(battles - 20);
  expect(shown).toEqual([percent(wins.p1 / battles), percent(flawless / battles)]);
  expect(await visitor.region('Chance of fainting').getByRole('listitem').first().textContent()).toContain(
    percent(party[0].faints / battles),
  );
});

test('a change is compared with what came before, and can be taken back', async () => {
  const visitor = await visit();
  await visitor.press(/Brock/);
  const before = await visitor.odds();
  await visitor.press('Edit Charmander');
  await visitor.page.getByRole('dialog').getByLabel('Level').fill('16');
  await visitor.press('Save');
  expect(await visitor.odds()).not.toEqual(before);
  const card = await visitor.region('Your odds').textContent();
  expect(card).toContain('Charmander at level 16, not 12');
  expect(card).toContain(`from ${before[0]}`);
  await visitor.press('Go back');
  expect(await visitor.odds()).toEqual(before);
});

test('a plan changes the odds, and a faulty one is explained without being used', async () => {
  const visitor = await visit();
  await visitor.press(/Brock/);
  const before = await visitor.odds();
  await visitor.page.getByLabel('Plan, one rule').fill('vs Geodud: Growl');
  expect(await visitor.page.getByRole('alert').textContent()).toContain('Did you mean Geodude?');
  expect(await visitor.odds()).toEqual(before);
  await visitor.page.getByLabel('Plan, one rule').fill('vs Geodude: Scratch');
  expect(await visitor.odds()).not.toEqual(before);
});

test("a save's hurt Pokémon show their HP, and its fainted ones are not called safe", async () => {
  const visitor = await visit();
  await visitor.drop('my.sav', redSave([redMember({ hp: 9 }), redMember({ hp: 0, nickname: 'GONE' })]));
  await visitor.press(/^Brock/);
  await visitor.odds();
  expect(await visitor.region('Your team').textContent()).toContain('9/29 HP');
  expect(await visitor.region('Chance of fainting').getByRole('listitem').allTextContents()).toEqual([
    expect.stringContaining('Pikachu'),
  ]);
});

test('a full party swaps a member for one in a box', async () => {
  const visitor = await visit();
  const party = [...'ABCDEF'].map((letter) => redMember({ nickname: `OUT${letter}` }));
  await visitor.drop(
    'my.sav',
    redSave(party, (save) => writeRedList(save, 0x30c0, [redMember({ nickname: 'BOXED' })], true)),
  );
  await visitor.press('From a box');
  await visitor.page.getByLabel('In place of').selectOption('OUTB');
  await visitor.press(/^BOXED/);
  expect((await visitor.region('Your team').textContent())?.match(/OUT.|BOXED/g)?.join()).toBe(
    'OUTA,BOXED,OUTC,OUTD,OUTE,OUTF',
  );
  await visitor.press('From a box');
  await visitor.button(/^OUTB/).waitFor();
});

test("the rival's team follows the starter on yours, and shows its abilities", async () => {
  const visitor = await visit();
  await visitor.drop('team.txt', 'Combusken\nLevel: 16\n- Ember');
  await visitor.press(/^May Route 103/);
  expect(await visitor.region(/^Against/).textContent()).toMatch(/Mudkip.*Torrent/);
});

test('a file that is dropped on a form closes it, so that it cannot overwrite the new team', async () => {
  const visitor = await visit();
  await visitor.press(/Brock/);
  await visitor.press('Edit Charmander');
  await visitor.drop('my.sav', SAVES.red);
  await visitor.button('Edit SPARE').waitFor();
  expect(await visitor.page.getByRole('dialog').count()).toBe(0);
});

test('a reload keeps the team and the settings', async () => {
  const visitor = await visit();
  await visitor.drop('my.sav', SAVES.red);
  await visitor.press("Raise SPARE's level");
  await visitor.press('Settings');
  await visitor.page.getByLabel('Dark').check();
  await visitor.page.reload();
  expect(await visitor.region('Your team').textContent()).toMatch(/SPARE.*Lv 11/);
  expect(await visitor.page.locator('html').getAttribute('data-theme')).toBe('dark');
});

test('a link reproduces a fight for someone else, who keeps their own team', async () => {
  const sender = await visit();
  await sender.press(/Misty/);
  const odds = await sender.odds();
  const receiver = await visit();
  await receiver.drop('my.sav', SAVES.red);
  await receiver.region('Your team').waitFor();
  await receiver.page.goto(await sender.link());
  expect(await receiver.odds()).toEqual(odds);
  await receiver.press('Back to my work');
  expect(await receiver.region('Your team').textContent()).toContain('SPARE');
});

test("a matchup opens in the calculator, whose link and damage are the command's", async () => {
  const sender = await visit();
  await sender.press(/Brock/);
  await sender.press(/^Deals/);
  await sender.page.getByRole('group', { name: 'Damage' }).waitFor();
  const receiver = await visit(await sender.link());
  const shown = await receiver.page.getByRole('group', { name: 'Damage' }).locator('.figure').textContent();
  const { stdout } = await runCommand([
    'calc',
    'examples/teams/red-early.txt',
    'trainer:brock',
    '--move',
    'ember',
    '--json',
  ]);
  const { damage } = JSON.parse(stdout);
  expect(shown).toBe(`${damage.min}–${damage.max}`);
});

test('a bad file and a bad link are explained, and the team is left alone', async () => {
  const visitor = await visit();
  const alert = visitor.page.getByRole('alert');
  await visitor.press(/Brock/);
  const [link, team] = [await visitor.link(), await visitor.region('Your team').textContent()];

  await visitor.drop('cut.sav', SAVES.red.subarray(0, 20_000));
  await expect.poll(() => alert.textContent()).toMatch(/Could not open cut\.sav\..*cut short/s);
  await visitor.drop('team.txt', 'Pikachoo\n- Tackle');
  await expect.poll(() => alert.textContent()).toMatch(/team\.txt\. Line 1.*Did you mean Pikachu\?/s);
  await visitor.drop('pack.js', 'export default {};');
  await expect.poll(() => alert.textContent()).toContain('never runs code');
  await visitor.page.goto(link.slice(0, -20));
  await expect.poll(() => alert.textContent()).toMatch(/link cannot be opened.*cut short/s);
  expect(await visitor.region('Your team').textContent()).toBe(team);
  await visitor.expectAccessible();
});

test('a nickname of markup stays text on every screen', async () => {
  const nickname = '<img src=x onerror=alert(1)>';
  const visitor = await visit();
  const { page } = visitor;
  const expectText = async (place: string | RegExp) => {
    await expect.poll(() => visitor.region(place).textContent()).toContain(nickname);
    expect(await page.locator('main img').count()).toBe(0);
  };
  await visitor.press('Paste a team');
  await page.getByRole('dialog').getByRole('textbox').fill(`${nickname} (Mudkip)\nLevel: 14\n- Water Gun`);
  await visitor.press('Use this team');
  await visitor.press(/^Roxanne/);
  await expectText('Your team');
  await expectText('Chance of fainting');
  await visitor.press(/^Deals/);
  await expectText(/Water Gun on/);
  await visitor.goTo('Battle');
  await visitor.press('Start the battle');
  await expectText('Log');
});

test('a run of a million battles leaves the page in use, and stops when told', async () => {
  const visitor = await visit();
  const played = async () => Number(await visitor.page.getByRole('progressbar').getAttribute('aria-valuenow'));
  await visitor.press(/Tate and Liza/);
  await visitor.page.getByLabel('Battles to play').selectOption('1,000,000 battles');
  await expect.poll(played).toBeGreaterThan(2000);
  expect(await visitor.link()).toContain('#plan/');
  const meanwhile = await played();
  await expect.poll(played).toBeGreaterThan(meanwhile);
  await visitor.press('Stop');
  await visitor.button('Run again').waitFor();
  const stoppedAt = await played();
  // Work for the same workers, so that any batch still running would have come back.
  await visitor.press('Watch what went wrong');
  await visitor.button(/^Battle \d/).waitFor();
  expect(await played()).toBe(stoppedAt);
  expect(stoppedAt).toBeLessThan(1_000_000);
});

test('the keyboard follows a Pokémon that is moved up', async () => {
  const visitor = await visit();
  const { page } = visitor;
  await visitor.press(/Misty/);
  await page.getByRole('button', { name: 'Move Oddish up' }).press('Enter');
  await expect.poll(() => page.locator(':focus').getAttribute('aria-label')).toMatch(/Oddish/);
});
