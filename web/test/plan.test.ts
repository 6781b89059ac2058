import { expect, test } from 'vitest';
import type { Risk, Tally } from '../../src/analysis/index.js';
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
import { EFFORT, useBrowser } from './browser.fixture.js';

const visit = useBrowser();

const SAVES = {
  red: redSave([redMember(), redMember({ nickname: 'SPARE' })]),
  emerald: flash([emeraldSlot([emeraldMember(), emeraldMember({ nickname: 'SPARE' })]), 1], null),
};

const solved = async (file: string, ...args: string[]) => {
  const { stdout } = await runCommand(['solve', file, ...args, '--effort', `${EFFORT}`, '--threads', '1', '--json']);
  return JSON.parse(stdout);
};
const headline = ({ flawless, wins, battles }: Tally) => [percent(flawless / battles), percent(wins.p1 / battles)];

test.each([
  ['red', 'rival1-6'],
  ['emerald', 'ricky1'],
] as const)("a dropped %s save gives the command's answer for the same seed and effort", async (game, trainer) => {
  const visitor = await visit();
  const { page } = visitor;
  await visitor.drop('my.sav', SAVES[game]);
  await visitor.press('Another opponent');
  await page.getByLabel('Search every trainer').fill(trainer);
  await page.locator('.trainers .tile').first().click();
  await page.getByText('Luck', { exact: true }).click();
  await page.getByLabel('Seed').fill('77');
  await visitor.press('Must survive: SPARE');
  const shown = await visitor.odds();

  const file = scratchFile('my.sav', SAVES[game]);
  const { odds, lead, plan, risks } = await solved(file, `trainer:${trainer}`, '--seed', '77', '--keep', 'SPARE');
  // Odds of 0 or 1 would agree whatever the seed.
  expect(odds.flawless).toBeGreaterThan(0);
  expect(odds.flawless).toBeLessThan(odds.battles);
  expect(shown).toEqual(headline(odds));
  expect(await page.getByRole('group', { name: 'Lead with' }).textContent()).toMatch(new RegExp(lead[0], 'i'));
  const listed = await visitor.region('Where the risk lies').locator('.identity-text > :first-child').allTextContents();
  expect(listed).toEqual(risks.map(({ text }: Risk) => text));
  await visitor.press('Edit as text');
  expect(await page.getByLabel('Plan, one rule').inputValue()).toBe(plan);
});

test("a save opens its next fight, and the level cap is the command's", async () => {
  const visitor = await visit();
  const file = scratchFile('my.sav', SAVES.red);
  const { fights } = JSON.parse((await runCommand(['next', file, '--json'])).stdout);
  await visitor.drop('my.sav', SAVES.red);
  await visitor.region(`Your odds against ${fights[0].name}`).waitFor();
  expect(await visitor.region('Next fights').locator('.chip').allTextContents()).toEqual(
    fights.slice(0, 4).map(({ cap }: { cap: number }) => `Cap ${cap}`),
  );
  await visitor.press(/^Brock/);
  await visitor.page.getByLabel('Raise all to the level cap of 14').check();
  await visitor.page.reload();
  expect(await visitor.odds()).toEqual(
    headline((await solved(file, 'trainer:brock', '--cap', 'auto', '--seed', '1')).odds),
  );
  expect(await visitor.region('Your rules').textContent()).toContain('10 to 14');
});

test('the League is one run, which says where it ends', async () => {
  const visitor = await visit();
  const paste =
    '=== [gen1] Two ===\nStarmie\nLevel: 70\n- Surf\n- Thunderbolt\n- Ice Beam\n\nSnorlax\nLevel: 62\n- Body Slam';
  await visitor.drop('team.txt', paste);
  await visitor.page.getByLabel('Your starter').selectOption('Bulbasaur');
  await visitor.press(/^The whole League/);
  const shown = await visitor.odds();
  const foes = ['lorelei', 'bruno', 'agatha', 'lance', 'rival3-3'].map((name) => `trainer:${name}`);
  expect(shown).toEqual(headline((await solved(scratchFile('team.txt', paste), ...foes, '--seed', '1')).odds));
  expect(await visitor.region('Where the run ends').innerText()).toMatch(/Lorelei.*Bruno.*Agatha.*Lance.*All beaten/s);
  await visitor.expectAccessible();
});

test('the weather and the second trainer can be changed, and the weather goes with its opponent', async () => {
  const visitor = await visit();
  const { page } = visitor;
  const paste = 'Combusken\nLevel: 17\n- Ember\n\nVulpix\nLevel: 17\n- Ember';
  await visitor.drop('team.txt', `=== [gen3] Hot ===\n${paste}`);
  await page.getByLabel('Search every trainer').fill('rhett');
  await page.locator('.trainers .tile').first().click();
  await page.getByLabel('Second trainer').selectOption({ index: 1 });
  await page.getByLabel('Weather').selectOption('Rain');
  const file = scratchFile('team.txt', paste);
  const { odds } = await solved(
    file,
    'trainer:rhett+marcos',
    '--game',
    'emerald',
    '--weather',
    'raindance',
    '--seed',
    '1',
  );
  expect(await visitor.odds()).toEqual(headline(odds));
  await page.getByLabel('Second trainer').selectOption('None');
  expect(await page.getByLabel('Weather').inputValue()).toBe('As in the game: clear');
});

test('a team is picked from the boxes, with a list of what to change that outlasts a reload', async () => {
  const visitor = await visit();
  const paste = [...Array(6).fill('Caterpie\nLevel: 3\n- Tackle'), 'Wartortle\nLevel: 20\n- Water Gun'].join('\n\n');
  await visitor.drop('team.txt', `=== [gen1] Many ===\n${paste}`);
  await visitor.press(/^Brock/);
  await visitor.press('Pick my team');
  await visitor.press('Find the best team');
  await visitor.button('Use this team').waitFor();
  await visitor.expectAccessible();
  await visitor.press('Use this team');
  await visitor.page.reload();
  expect(await visitor.region('To do in the game').textContent()).toContain('Bring Wartortle');
  expect(await visitor.region('Your team').textContent()).toContain('Wartortle');
});

test('a save file that is being watched is read again when it changes', async () => {
  const visitor = await visit();
  const { page } = visitor;
  // The browser's own file system stands in for the person's, whose picker cannot be driven.
  const write = (save: Uint8Array) =>
    page.evaluate(
      async (bytes) => {
        const handle = await (await navigator.storage.getDirectory()).getFileHandle('my.sav', { create: true });
        const file = await handle.createWritable();
        await file.write(Uint8Array.from(bytes));
        await file.close();
        Object.assign(window, { showOpenFilePicker: async () => [handle] });
      },
      [...save],
    );
  await write(SAVES.red);
  await visitor.drop('my.sav', SAVES.red);
  await visitor.press('Watch my save file');
  await page.getByText('Watching my.sav').waitFor();
  await write(SAVES.red.subarray(0, 20_000));
  await page.getByText('Cannot read my.sav now').waitFor();
  await write(redSave([redMember({ nickname: 'NEWER' })]));
  await visitor.button('Edit NEWER').waitFor();
});

test('a change is compared with what came before, also after a reload, and going back keeps the plan', async () => {
  const visitor = await visit();
  const { page } = visitor;
  await visitor.press(/Brock/);
  const before = await visitor.odds();
  await visitor.press('Edit Charmander');
  await (await visitor.type('Level', '16')).press('Enter');
  await visitor.type('Plan, one rule to a line', 'vs Onix: Ember');
  await page.reload();
  const after = await visitor.odds();
  const card = await visitor.region('Your odds').textContent();
  expect(card).toContain('Charmander at level 16, not 12');
  // The difference is that of the figures as they are shown.
  expect(card).toContain(`+${(parseFloat(after[1]) - parseFloat(before[1])).toFixed(1)} from ${before[1]}`);
  await visitor.press('Go back');
  expect([await visitor.odds(), await page.getByLabel('Plan, one rule').inputValue()]).toEqual([
    before,
    'vs Onix: Ember',
  ]);
});

test("the goal, an expendable Pokémon, the bag and the ground give the command's answer", async () => {
  const visitor = await visit();
  const { page } = visitor;
  const paste = '=== [gen3] A ===\nMudkip\nLevel: 11\n- Water Gun\n\nSeedot\nLevel: 13\n- Nature Power';
  await visitor.drop('team.txt', paste);
  await page.getByText('in the bag').click();
  await page.getByLabel('Add to the bag').selectOption('Potion');
  await visitor.press(/^Roxanne/);
  await page.getByLabel('Goal').selectOption({ index: 1 });
  await visitor.press('Expendable: Seedot');
  await page.getByLabel('Use the bag in battle').check();
  await page.getByLabel('Ground').selectOption('Sand');
  const rules = ['--goal', 'flawless', '--expendable', 'Seedot', '--bag', 'potion', '--use-bag', '--terrain', 'sand'];
  const { odds } = await solved(scratchFile('team.txt', paste), 'trainer:roxanne1', ...rules, '--seed', '1');
  expect(await visitor.odds()).toEqual(headline(odds));
  expect(await visitor.region('Your odds').textContent()).toContain(
    `lasts ${(odds.turns / odds.battles).toFixed(1)} turns`,
  );
});

test('no lead is marked out where every one of them always loses', async () => {
  const visitor = await visit();
  const { page } = visitor;
  await visitor.drop('team.txt', '=== [gen1] A ===\nMagikarp\nLevel: 5\n- Splash\n\nAbra\nLevel: 5\n- Teleport');
  await visitor.press(/^Misty/);
  expect(await visitor.odds()).toEqual(['0.0%', '0.0%']);
  expect(await page.getByRole('group', { name: 'Lead with' }).innerText()).toContain('No lead ever won');
  await visitor.goTo('Follow');
  await visitor.button('Start following').waitFor();
  expect(await page.locator('.leaders .chip').count()).toBe(0);

  await visitor.goTo('Plan a fight');
  await visitor.press('Another opponent');
  await page.getByLabel('Another team').check();
  await page.getByRole('dialog').getByRole('textbox').fill('Mewtwo\n- Psychic\n- Swift');
  await visitor.press('Use this team');
  const leads = visitor.region('Best lead').locator('tbody');
  await expect.poll(() => leads.textContent()).toMatch(/Magikarp.*0%0%.*Abra.*0%0%/);
  expect(await leads.locator('.chip').count()).toBe(0);
});

test("a Ruby save is refused Emerald's trainers, in the command's words, until they are asked for", async () => {
  const save = flash([emeraldSlot(undefined, (data) => (data[0xee9] = 0)), 2]);
  const visitor = await visit();
  await visitor.drop('ruby.sav', save);
  await visitor.press(/^Roxanne/);
  const [refusal] = /^.*?\./.exec(await visitor.page.getByRole('alert').innerText())!;
  expect((await runCommand(['solve', scratchFile('ruby.sav', save), 'trainer:roxanne1'])).stderr).toContain(refusal);
  for (const screen of ['Follow', 'Battle', 'Plan a fight']) {
    await visitor.goTo(screen);
    await visitor.page.getByText(refusal).waitFor();
    expect(await visitor.page.getByRole('button', { name: /^Start|^Play it/ }).count()).toBe(0);
  }
  await visitor.press("Fight Emerald's anyway");
  await visitor.page.reload();
  expect(await visitor.odds()).toHaveLength(2);
});

test("a search names each rival's starter, and refuses one that the save never meets", async () => {
  const squirtle = { 0x29c3: 0xb1, 0x29c1: 0x99 };
  const visitor = await visit();
  const dialog = visitor.page.getByRole('dialog');
  await visitor.drop(
    'my.sav',
    redSave(undefined, (save) => Object.assign(save, squirtle)),
  );
  await visitor.press('Another opponent');
  await visitor.type('Search every trainer', 'rival3');
  const found = await dialog.locator('.tile').allInnerTexts();
  expect(found.map((text) => /Bulbasaur|Charmander|Squirtle/.exec(text)?.[0]).sort()).toEqual([
    'Bulbasaur',
    'Charmander',
    'Squirtle',
  ]);
  await dialog.getByRole('button', { name: 'Charmander' }).click();
  expect(await dialog.getByRole('alert').innerText()).toContain("This save's starter is Squirtle");
  await dialog.getByRole('button', { name: 'Squirtle' }).click();
  await expect.poll(() => visitor.region(/^Against/).innerText()).toContain('Venusaur');
});

test('a Pokémon in the Day Care is listed, can be left out of a pick, and can be taken out', async () => {
  const record = redMember({ exp: 4096 }).record.subarray(0, 33);
  const visitor = await visit();
  await visitor.drop(
    'my.sav',
    redSave(undefined, (save) => save.set([1, 0x50, ...Array(21).fill(0), ...record], 0x2cf4)),
  );
  await expect.poll(() => visitor.region('Your team').innerText()).toContain('In the Day Care: Pikachu (Lv 16)');
  await visitor.press('Pick my team');
  await visitor.page.getByLabel('The Day Care, with Pikachu').uncheck();
  await visitor.press('Find the best team');
  await visitor.button('Use this team').waitFor();
  expect(await visitor.page.getByRole('dialog').innerText()).not.toContain('Lv 16');
  await visitor.press('Close');
  await visitor.press('From a box');
  await visitor.press(/^Pikachu Lv 16/);
  expect(await visitor.region('Your team').innerText()).toMatch(/^(?!.*Day Care).*Lv 10.*Lv 16/s);
});

test('taking up a picked team uses up its TM, and leaves the lead to the plan', async () => {
  // Only Mega Punch, which is TM01, can touch a Diglett.
  const save = redSave([redMember({ hp: 0 }), redMember({ nickname: 'SPARE' })], (bytes) =>
    bytes.set([1, 0xc9, 2, 0xff], 0x25c9),
  );
  const visitor = await visit();
  const { page } = visitor;
  await visitor.drop('my.sav', save);
  await visitor.press('Another opponent');
  await page.getByLabel('Wild Pokémon').check();
  await visitor.type('Species', 'Diglett');
  await visitor.press('Meet it');
  await visitor.press('Pick my team');
  await visitor.press('Find the best team');
  await visitor.press('Use this team');
  const list = await visitor.region('To do in the game').innerText();
  expect(list).toMatch(/^(?!.* first\.).*TM01/s);
  const { owned } = await page.evaluate(() => JSON.parse(localStorage['tallgrass:red:team']).content);
  expect((owned.tm01 ?? 0) + list.match(/TM01/g)!.length).toBe(2);
});

test('a typed plan is put in sentences with odds of its own, and a faulty one is explained', async () => {
  const visitor = await visit();
  const card = visitor.region('Your own plan');
  await visitor.press(/Brock/);
  await visitor.page.getByLabel('Plan, one rule').fill('vs Geodud: Growl');
  expect(await visitor.page.getByRole('alert').textContent()).toContain('Did you mean Geodude?');
  await visitor.page.getByLabel('Plan, one rule').fill('vs Geodude: Scratch');
  await visitor.settle();
  const args = ['examples/teams/red-early.txt', 'trainer:brock', '--plan', 'vs Geodude: Scratch', '--seed', '1'];
  const { stdout } = await runCommand([
    'sim',
    ...args,
    '--p1',
    'greedy',
    '--battles',
    '200',
    '--threads',
    '1',
    '--json',
  ]);
  const [flawless, win] = headline(JSON.parse(stdout));
  expect(await card.textContent()).toContain('Against Geodude, use Scratch.');
  expect(await card.textContent()).toContain(`${flawless} to lose nobody, and ${win} to win`);
  await visitor.press('Watch what went wrong');
  await visitor.press(/^Battle \d/);
  await visitor.button('To the end').waitFor();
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

test('a long solve shows odds as it goes, leaves the page in use, and stops with the best so far', async () => {
  const visitor = await visit();
  await visitor.press(/Tate and Liza/);
  await visitor.page.getByLabel('Effort').selectOption('Think for minutes');
  await visitor.page.getByRole('progressbar', { name: 'Finding the best play' }).waitFor();
  expect(await visitor.region('Your odds').locator('.figure').first().textContent()).toContain('%');
  expect(await visitor.link()).toContain('#plan/');
  await visitor.press('Stop');
  await visitor.button('Think again').waitFor();
  expect(await visitor.region('The plan').textContent()).toContain('Lead with');
});

test('the keyboard follows a Pokémon that is moved up', async () => {
  const visitor = await visit();
  const { page } = visitor;
  await visitor.press(/Misty/);
  await page.getByRole('button', { name: 'Move Oddish up' }).press('Enter');
  await expect.poll(() => page.locator(':focus').getAttribute('aria-label')).toMatch(/Oddish/);
});
