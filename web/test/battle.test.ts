import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { runCommand } from '../../src/cli/run.fixture.js';
import { useBrowser, type Visitor } from './browser.fixture.js';

const visit = useBrowser({ battles: 200 });

const ENDING = /^You (won|lost)$/;

async function start(example: RegExp): Promise<Visitor> {
  const visitor = await visit();
  await visitor.press(example);
  await visitor.press('Play it');
  await visitor.page.getByLabel('Speed').selectOption('Instant');
  return visitor;
}

const logOf = (visitor: Visitor) => visitor.page.getByRole('log').innerText();

/** By keyboard alone: the first choice has the focus at every stop. */
async function playToEnd({ page }: Visitor): Promise<void> {
  await page.locator('.commands button:enabled:not([aria-disabled])').first().focus();
  for (let presses = 0; presses < 200; presses++) {
    if (await page.getByRole('heading', { name: ENDING }).isVisible()) return;
    await page.keyboard.press('Enter');
    await page.locator('.commands button:focus').waitFor();
  }
  throw new Error('The battle did not end.');
}

test.each([
  ['Red', /Brock/],
  ['Emerald', /Roxanne/],
])(
  'in %s, a battle is played to the end, and its replay plays the same in the command and the page',
  async (_, example) => {
    const visitor = await start(example);
    await playToEnd(visitor);
    const log = await logOf(visitor);
    expect(log).toMatch(/faints\..* wins\./s);

    const download = visitor.page.waitForEvent('download');
    await visitor.press('Save replay');
    const path = await (await download).path();
    expect(await runCommand(['replay', path])).toMatchObject({ code: 0, stderr: '' });

    const watcher = await visit();
    await watcher.drop('battle.json', await readFile(path));
    await watcher.press('To the end');
    expect(await logOf(watcher)).toBe(log);
  },
);

test('a doubles turn takes a choice and a target for each Pokémon', async () => {
  const visitor = await start(/Tate and Liza/);
  await visitor.press(/^Ice Beam on Xatu/);
  await visitor.page.getByRole('heading', { name: 'What will Swellow do?' }).waitFor();
  await visitor.settle();
  // Few playouts go to each of so many choices.
  expect(await visitor.region('The odds').textContent()).toMatch(/win \d+–\d+%/);
  await visitor.expectAccessible();
  await visitor.press(/^Quick Attack on Claydol/);
  await expect
    .poll(() => logOf(visitor))
    .toMatch(
      /Swellow uses Quick Attack on .*Claydol\.\s+.*Claydol loses[^]*Swampert uses Ice Beam on .*Xatu\.\s+.*Xatu loses/,
    );
});

test('the odds are beside each choice, and a turn survives a reload and can be undone', async () => {
  const visitor = await start(/Roxanne/);
  const opening = await logOf(visitor);
  await expect
    .poll(() => visitor.region('The odds').innerText())
    .toMatch(/Geodude will use.*Rock T.*%.*Adviser's pick/is);
  await visitor.press(/^Growl/);
  const log = await logOf(visitor);
  expect(log).toContain('Torchic uses Growl');
  await visitor.page.reload();
  expect(await logOf(visitor)).toBe(log);
  await visitor.press('Undo');
  expect(await logOf(visitor)).toBe(opening);
});

test('HP, status and stages can be edited to follow a real game', async () => {
  const visitor = await start(/Brock/);
  const own = visitor.region('Your side');
  await visitor.press('Edit position');
  await own.getByLabel('Charmander: HP').fill('2');
  await own.getByLabel('Charmander: Status').selectOption('Paralysis');
  await visitor.region('Their side').getByLabel('Def').selectOption('+2');
  await visitor.expectAccessible();
  await visitor.press('Play on from here');
  expect(await visitor.page.getByRole('group', { name: 'Your Charmander' }).textContent()).toMatch(/2\/\d+Paralysis/);
  expect(await visitor.page.getByRole('group', { name: 'Their Geodude' }).textContent()).toContain('Def +2');
  await expect.poll(() => visitor.region('The odds').textContent()).toContain('Charmander faints');
});

test('a risk of the plan can be watched to the knockout that it names', async () => {
  const visitor = await visit();
  await visitor.press(/Brock/);
  await visitor.odds();
  const [, move, victim] = /^(?:\w+'s )?(?:critical )?(.+?) on (\w+)/.exec(
    await visitor.region('Where the risk lies').getByRole('listitem').first().innerText(),
  )!;
  await visitor.press(/^Watch ?: /);
  await visitor.press('To the end');
  expect(await logOf(visitor)).toMatch(new RegExp(`${move}.*${victim} faints`, 's'));
});

test('a wild Pokémon is caught with a ball from the bag', async () => {
  const visitor = await visit();
  const { page } = visitor;
  await visitor.drop('team.txt', 'Mudkip\nLevel: 14\n- Tackle');
  await page.getByText('in the bag').click();
  await page.getByLabel('Add to the bag').selectOption('Master Ball');
  await page.getByLabel('Wild Pokémon').check();
  await visitor.press('Meet it');
  await visitor.press('Play it');
  await expect.poll(() => visitor.region('The odds').textContent()).toContain('Master Ball100%');
  await page.getByLabel("The adviser's aim").selectOption('To catch it');
  await expect.poll(() => visitor.region('The odds').textContent()).toMatch(/Master Ball\s*Adviser's pick\s*catch/);
  await visitor.press('Bag');
  await visitor.press(/^Master Ball/);
  await page.getByRole('heading', { name: 'Caught it' }).waitFor();
});

test('a bot plays another team', async () => {
  const visitor = await visit();
  await visitor.drop('team.txt', await readFile('examples/teams/red-offense.txt'));
  await visitor.region('Your team').waitFor();
  await visitor.goTo('Battle');
  await visitor.page.getByLabel('Another team').check();
  await visitor.page.getByRole('textbox').fill(await readFile('examples/teams/red-bulk.txt', 'utf8'));
  await visitor.press('Use this team');
  await visitor.page.getByLabel('Bot').selectOption('Search');
  await visitor.press('Start the battle');
  await visitor.press(/^Switch to Starmie/);
  await expect.poll(() => logOf(visitor)).toMatch(/Turn 1.*Player 2('s \w+ uses| brings in)/is);
});
