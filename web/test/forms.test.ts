// A form stores what was typed or nothing, and the calculator's screen agrees with its figures.
import { expect, test } from 'vitest';
import { useBrowser, type Visitor } from './browser.fixture.js';

const visit = useBrowser({ battles: 20 });

const teamOf = (visitor: Visitor) => visitor.region('Your team').innerText();
const damageOf = async (visitor: Visitor) => {
  await visitor.page.getByRole('group', { name: 'Damage' }).waitFor();
  await visitor.settle();
  return visitor.page.getByRole('group', { name: 'Damage' }).innerText();
};

async function withTeam(paste: string, options?: Parameters<typeof visit>[1]): Promise<Visitor> {
  const visitor = await visit('', options);
  await visitor.drop('team.txt', paste);
  await visitor.region('Your team').waitFor();
  return visitor;
}

test('text that cannot be taken stays in its field with its error, and blocks Save and Enter', async () => {
  const visitor = await withTeam('=== [gen3] A ===\nPikachu @ Leftovers\nLevel: 25\nHP: 40\n- Growl');
  const { page } = visitor;
  const before = await teamOf(visitor);
  await visitor.press('Edit Pikachu');
  for (const [label, wrong, right] of [
    ['Move 1', 'Thundershok', 'Growl'],
    ['Species', 'Nidoran', 'Pikachu'],
    ['Held item', 'Choice Bnd', 'Leftovers'],
    ['Level', '160', '25'],
    ['HP, of 60', '68', '40'],
  ]) {
    const field = await visitor.type(label, wrong);
    await field.press('Enter');
    await page.getByLabel('Nickname').click();
    expect([
      await field.inputValue(),
      await field.getAttribute('aria-invalid'),
      await visitor.button('Save').isDisabled(),
    ]).toEqual([wrong, 'true', true]);
    expect(await page.getByRole('dialog').getByRole('alert').count()).toBe(1);
    await visitor.type(label, right);
  }
  await page.keyboard.press('Enter');
  await expect.poll(() => page.getByRole('dialog').count()).toBe(0);
  expect(await teamOf(visitor)).toBe(before);
});

test('what is typed in a dialog outlasts a reload', async () => {
  const visitor = await withTeam('=== [gen1] A ===\nPikachu\nLevel: 9\n- Growl');
  await visitor.press('Edit Pikachu');
  await visitor.type('Move 2', 'Thunder Shock');
  await visitor.page.reload();
  await visitor.press('Edit Pikachu');
  await visitor.press('Save');
  expect(await teamOf(visitor)).toContain('Thunder Shock');
});

test('another level keeps typed stats in proportion, the damage, a faint and the moves', async () => {
  const visitor = await withTeam(
    '=== [gen1] A ===\nPikachu\nLevel: 50\nHP: 70\n- Growl\n\nOnix\nLevel: 9\nHP: 0\n- Tackle\n- Screech',
  );
  const { page } = visitor;
  await visitor.press('Edit Pikachu');
  await visitor.type('Atk stat', '12');
  await page.getByText('No DVs give this Atk at level 50').waitFor();
  await (await visitor.type('Atk stat', '61')).press('Enter');
  await visitor.press("Lower Pikachu's level");
  await visitor.press('Edit Onix');
  await (await visitor.type('Level', '40')).press('Enter');
  expect(await teamOf(visitor)).toMatch(/Lv 49.*68 HP.*Onix\s+Fainted\s+Lv 40.*Tackle\s+Screech\s+Add/s);
  await visitor.press('Edit Pikachu');
  expect(await page.getByLabel('Atk stat', { exact: true }).inputValue()).toBe('59');
});

test("Red's calculator stacks badge boosts, and leaves nothing of a level that is too high", async () => {
  const visitor = await withTeam('=== [gen1] A ===\nNidoking\nLevel: 45\n- Earthquake');
  const { page } = visitor;
  await page.getByText('in the bag').click();
  await page.getByLabel('Boulder').check();
  await visitor.press(/^Sabrina/);
  await page
    .getByRole('button', { name: /^Deals/ })
    .last()
    .click();
  expect(await damageOf(visitor)).toContain('117–138');
  const own = visitor.region('Your Pokémon');
  await own.getByText('HP, status').click();
  for (const range of ['131–154', '146–172']) {
    await own.getByLabel('Uses first').selectOption('Harden');
    await expect.poll(() => damageOf(visitor)).toContain(range);
  }
  await visitor.type('Level', '160');
  await page.reload();
  expect(await damageOf(visitor)).toContain('146–172');
});

test('on a phone the damage is in view, with no critical hit on an immune target, and a lost pack strands nothing', async () => {
  const visitor = await visit('#calculator', { viewport: { width: 390, height: 700 } });
  const { page } = visitor;
  const species = [
    {
      name: 'Marshling',
      types: ['ghost'],
      baseStats: { hp: 50, atk: 50, def: 50, spa: 50, spd: 50, spe: 50 },
      abilities: ['levitate'],
      learnset: [[1, 'lick']],
    },
  ];
  await visitor.drop(
    'pack.json',
    JSON.stringify({ format: 'tallgrass-pack', version: 1, name: 'marsh', game: 'emerald', species }),
  );
  await page.getByText('Added the pack marsh').waitFor();
  await visitor.type('Species', 'Marshling');
  await visitor.press(/^Mud Shot/);
  await expect.poll(() => page.locator('.damage-bar').innerText()).toMatch(/Mud Shot on Marshling\s+No damage/);
  expect((await page.locator('.damage-bar').boundingBox())?.y).toBeLessThan(200);
  expect(await damageOf(visitor)).not.toContain('Critical');
  await visitor.press(/^Settings/);
  await visitor.press('Remove marsh');
  await visitor.press('Close');
  await expect.poll(() => page.locator('.damage-bar').innerText()).toMatch(/on Combusken\s+\d+–\d+ HP/);
});

test('on a phone the foes of a double battle stay in view above its long menu', async () => {
  const visitor = await visit('', { viewport: { width: 390, height: 700 } });
  await visitor.press(/Tate and Liza/);
  await visitor.press('Play it');
  await visitor.button(/^Switch to Shiftry/).scrollIntoViewIfNeeded();
  const foes = visitor.page.locator('.foes-in-view');
  expect([await foes.innerText(), (await foes.boundingBox())!.y >= 0]).toEqual([
    expect.stringMatching(/Claydol.*Xatu/s),
    true,
  ]);
});

test('a move says how many times it hits only if that can be more than once', async () => {
  const visitor = await withTeam('=== [gen3] A ===\nSneasel\nLevel: 30\n- Beat Up\n- Fury Swipes');
  await visitor.press(/^Roxanne/);
  await visitor.press(/^Deals/);
  await visitor.press(/^Fury Swipes/);
  await expect.poll(() => damageOf(visitor)).toContain('2–5 hits');
  await visitor.press(/^Beat Up/);
  await visitor.region(/Beat Up on/).waitFor();
  expect(await damageOf(visitor)).not.toMatch(/\d hit|a hit/);
});
