// No work is lost: with two tabs, through links, undo and reloads.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { redMember, redSave, writeRedList } from '../../src/formats/saves/saves.fixture.js';
import { useBrowser, type Visitor } from './browser.fixture.js';

const visit = useBrowser({ battles: 20 });

const PLAN = 'Plan, one rule to a line';
const TEAM = '=== [gen3] Mine ===\nMudkip\nLevel: 14\n- Tackle\n- Water Gun';
const pack = (name: string, species: string) =>
  JSON.stringify({
    format: 'tallgrass-pack',
    version: 1,
    name,
    game: 'emerald',
    species: [{ name: species, types: ['ice'] }],
  });
const teamOf = (visitor: Visitor) => visitor.region('Your team').innerText();
const planOf = ({ page }: Visitor) => page.getByLabel(PLAN).inputValue();
const logOf = ({ page }: Visitor) => page.getByRole('log').innerText();

async function pick(visitor: Visitor, trainer: RegExp): Promise<void> {
  await visitor
    .region(/^Against/)
    .getByRole('button', { name: 'Change' })
    .click();
  await visitor.page.getByRole('dialog').getByRole('button', { name: trainer }).first().click();
}

test("two tabs keep to their own games, follow each other's changes and erase nothing", async () => {
  const older = await visit();
  await older.press(/Brock/);
  await older.region('Your team').waitFor();
  const newer = await older.newTab();
  await newer.drop('team.txt', TEAM);
  await expect.poll(() => teamOf(newer)).toContain('Mudkip');
  await older.press("Raise Charmander's level");
  await newer.page.reload();
  expect(await teamOf(newer)).toContain('Mudkip');
  await newer.page.getByLabel('Game').selectOption('Red/Blue');
  await expect.poll(() => teamOf(newer)).toContain('Lv 13');
  await newer.press("Raise Charmander's level");
  await expect.poll(() => teamOf(older)).toContain('Lv 14');
});

test('a change is undone after a reload, the focus stays on the button, and redo makes it again', async () => {
  const visitor = await visit();
  await visitor.press(/Brock/);
  await visitor.press("Raise Charmander's level");
  await visitor.page.reload();
  await visitor.press('Undo the change to your team');
  expect(await teamOf(visitor)).toContain('Lv 12');
  await visitor.page.keyboard.press('Enter');
  await visitor.button('Paste a team').waitFor();
  expect(await visitor.page.locator(':focus').getAttribute('aria-label')).toBe('Nothing to undo');
  for (let times = 0; times < 2; times++) await visitor.page.keyboard.press('Control+y');
  expect(await teamOf(visitor)).toContain('Lv 13');
});

test('a plan is kept as typed, for its own opponent, and is used as soon as it can be', async () => {
  const visitor = await visit();
  const { page } = visitor;
  await visitor.press(/Brock/);
  await visitor.type(PLAN, 'open Potion\nvs Onix: Ember');
  await page.reload();
  expect([await planOf(visitor), await page.getByRole('alert').innerText()]).toEqual([
    'open Potion\nvs Onix: Ember',
    expect.stringContaining('Potion'),
  ]);
  await page.getByText('in the bag').first().click();
  await page.getByLabel('Add to the bag').selectOption('Potion');
  await expect.poll(() => page.getByRole('alert').count()).toBe(0);
  await pick(visitor, /^Misty/);
  expect([await planOf(visitor), await page.getByRole('alert').count()]).toEqual(['', 0]);
  await pick(visitor, /^Brock/);
  expect(await planOf(visitor)).toContain('vs Onix');
});

test("a link opens beside the reader's plan and packs, and waits for all the packs that it needs", async () => {
  const sender = await visit();
  const packs = { 'a.json': pack('cold-chick', 'Torchic'), 'b.json': pack('cold-rock', 'Nosepass') };
  await sender.press(/Roxanne/);
  await sender.dropAll(packs);
  await sender.page.getByText('Added the pack cold-rock').waitFor();
  const link = await sender.link();

  const reader = await visit();
  await reader.dropAll({ 'team.txt': TEAM, 'own.json': pack('cold-mud', 'Mudkip') });
  await reader.press(/^Brawly/);
  await reader.type(PLAN, 'open Tackle');
  await reader.page.goto(link);
  await expect.poll(() => reader.region('A shared link').innerText()).toMatch(/"cold-chick" and "cold-rock"/);
  await reader.page.reload();
  await reader.dropAll(packs);
  await expect.poll(() => teamOf(reader)).toMatch(/Torchic\s+Lv \d+ · Ice/);
  await reader.page.reload();
  await reader.press('Back to my work');
  expect([await teamOf(reader), await planOf(reader)]).toEqual([
    expect.stringMatching(/Mudkip\s+Lv 14 · Ice/),
    'open Tackle',
  ]);
  await reader.region(/^Against .*Brawly/).waitFor();
});

test('a battle keeps its turns through an edit and a reload, and outlasts a replay and leaving', async () => {
  const visitor = await visit();
  const { page } = visitor;
  await visitor.press(/Brock/);
  await visitor.press('Play it');
  await page.getByLabel('Speed').selectOption('Instant');
  await visitor.button(/^Growl/).dblclick();
  expect(await logOf(visitor)).not.toMatch(/turn 2/i);
  const download = page.waitForEvent('download');
  await visitor.press('Save replay');
  const replay = readFileSync(await (await download).path());
  await visitor.press('Edit position');
  await (await visitor.type('Charmander: HP, of 32', '20')).press('Enter');
  await visitor.press(/^Growl/);
  const log = await logOf(visitor);
  expect(log).toMatch(/turn 1.*You edit the position.*turn 2/is);
  await page.reload();
  expect(await logOf(visitor)).toBe(log);

  await page.getByLabel('Game').selectOption('Emerald');
  await visitor.drop('battle.json', replay);
  await visitor.press('To the end');
  await page.reload();
  await visitor.button('Take over from here').waitFor();
  expect([await page.getByLabel('Game').inputValue(), await logOf(visitor)]).toEqual([
    'Red/Blue',
    expect.stringMatching(/turn 1/i),
  ]);
  await visitor.press('Leave');
  expect(await logOf(visitor)).toBe(log);
  await visitor.press('Leave');
  await visitor.press(/^Resume/);
  expect(await logOf(visitor)).toBe(log);
});

test('a stored battle that now plays differently says so, and playing on keeps its record', async () => {
  const visitor = await visit();
  const { page } = visitor;
  await visitor.press(/Brock/);
  await visitor.press('Play it');
  await page.getByLabel('Speed').selectOption('Instant');
  await visitor.press(/^Growl/);
  const altered = await page.evaluate(() => {
    const record = JSON.parse(localStorage['tallgrass:red:battles']);
    const [kept] = record.content.list;
    kept.start = JSON.stringify({ ...JSON.parse(kept.start), choices: [{ p1a: 'move 1' }, { p1a: 'move 1' }] });
    localStorage['tallgrass:red:battles'] = JSON.stringify(record);
    return kept.start;
  });
  await page.reload();
  const warning = page.getByText('no longer plays as it was stored');
  await warning.waitFor();
  await visitor.press(/^Growl/);
  await warning.waitFor({ state: 'detached' });
  const { list } = await page.evaluate(() => JSON.parse(localStorage['tallgrass:red:battles']).content);
  expect(list.map(({ start }) => start === altered)).toEqual([false, true]);
});

test('what the last release stored opens whole', async () => {
  const visitor = await visit();
  const stored = readFileSync('web/src/state/fixtures/storage-v1.json', 'utf8');
  await visitor.page.evaluate((text) => localStorage.setItem('tallgrass', text), stored);
  await visitor.page.reload();
  expect([await teamOf(visitor), await planOf(visitor)]).toEqual([
    expect.stringContaining('Charmander'),
    'vs Onix: Ember',
  ]);
  await visitor.goTo('Battle');
  expect(await logOf(visitor)).toMatch(/Defense rises to \+2/);
});

test('with no storage the page still works, and says that it cannot keep anything', async () => {
  const visitor = await visit();
  await visitor.page.addInitScript(() => Object.defineProperty(window, 'localStorage', { value: null }));
  await visitor.page.reload();
  await visitor.press(/Roxanne/);
  await expect.poll(() => visitor.page.getByRole('alert').innerText()).toContain('storage is off or full');
  expect(await teamOf(visitor)).toContain('Torchic');
});

test('a bad file does not stop the others, and its error goes when the person moves on', async () => {
  const visitor = await visit();
  const alert = visitor.page.getByRole('alert');
  await visitor.dropAll({ 'bad.txt': 'Pikachoo\n- Tackle', 'team.txt': TEAM, 'worse.js': '' });
  await expect.poll(() => alert.innerText()).toMatch(/bad\.txt.*worse\.js/s);
  await visitor.press("Raise Mudkip's level");
  expect(await alert.count()).toBe(0);
});

test("a pack's trainer is on the card and the grid as soon as the pack is added, and gone with it", async () => {
  const visitor = await visit();
  const named = () =>
    Promise.all(
      [/^Against/, 'Matchups'].map(async (name) => (await visitor.region(name).innerText()).includes('Lileep')),
    );
  await visitor.press(/Roxanne/);
  await visitor.drop('hard-roxanne.json', readFileSync('examples/packs/hard-roxanne.json'));
  await expect.poll(named).toEqual([true, true]);
  await visitor.press(/^Settings/);
  await visitor.press('Remove hard-roxanne');
  await visitor.press('Close');
  expect(await named()).toEqual([false, false]);
});

test("a click in an older tab leaves another game's calculation and packs alone", async () => {
  const older = await visit();
  await older.press(/Brock/);
  await older.region('Your team').waitFor();
  const newer = await older.newTab();
  await newer.drop('own.json', pack('cold-mud', 'Mudkip'));
  await newer.page.getByText('Added the pack').waitFor();
  await newer.goTo('Calculator');
  await newer.type('Species', 'Mudkip');
  await newer.region(/ on Mudkip/).waitFor();
  await older.press("Raise Charmander's level");
  await newer.page.reload();
  await newer.region(/ on Mudkip/).waitFor();
  expect(await newer.button(/^Settings/).innerText()).toContain('1 pack');
});

test("a plain link opens for a reader with a switch on, and one's own keeps the boxes and the calculation", async () => {
  const visitor = await visit();
  const { page } = visitor;
  const boxed = (save: Buffer) => writeRedList(save, 0x30c0, [redMember({ nickname: 'BOXED' })], true);
  await visitor.drop('my.sav', redSave(undefined, boxed));
  await visitor.press(/^Brock/);
  const link = await visitor.link();
  await visitor.press(/^Deals/);
  await visitor.type('Species', 'Mew');
  await visitor.press('Settings');
  await page.getByRole('dialog').getByText(/fix/i).first().click();
  await page.getByLabel(/Ghost/).check();
  await visitor.press('Close');

  await page.goto(link);
  await visitor.region('A shared link').waitFor();
  await visitor.region('Your odds against Leader Brock').waitFor();
  expect(await visitor.button(/^Settings/).innerText()).not.toContain('pack');
  await visitor.press('Back to my work');
  expect(await visitor.button(/^Settings/).innerText()).toContain('1 pack');
  await visitor.press('From a box');
  await visitor.button(/^BOXED/).waitFor();
  await visitor.press('Close');
  await visitor.goTo('Calculator');
  await visitor.region(/ on Mew/).waitFor();
});

test('watching a win keeps the battle in progress', async () => {
  const visitor = await visit();
  await visitor.press(/Misty/);
  await visitor.press('Play it');
  await visitor.page.getByLabel('Speed').selectOption('Instant');
  await visitor.press(/^Growl/);
  const log = await logOf(visitor);
  await visitor.goTo('Plan a fight');
  await visitor.press('Watch a win');
  await visitor.press('To the end');
  await visitor.page.getByRole('heading', { name: 'You won' }).waitFor();
  await visitor.press('Leave');
  expect(await logOf(visitor)).toBe(log);
});

test.each([
  ['plan', 'link-v1', /^Your odds against .*Brock/],
  ['calculator', 'calculation-link-v1', /^Marshtomp's | on Marshtomp$/],
])("the last release's link to the %s screen opens", async (screen, name, title) => {
  const visitor = await visit(`#${screen}/${readFileSync(`web/src/state/fixtures/${name}.txt`, 'utf8').trim()}`);
  await visitor.region(title).waitFor();
  expect(await visitor.page.getByRole('alert').count()).toBe(0);
});
