// The page follows a battle that the engine plays apart from it, told only what a player would see.
import { expect, test } from 'vitest';
import { readTeam, setupBetween, trainerTeam } from '../../src/formats/index.js';
import { createBattle, getDex } from '../../src/entries/index.js';
import { useBrowser, type Visitor } from './browser.fixture.js';
import { Console } from './console.fixture.js';

const visit = useBrowser();

const TEAM = '=== [gen3] Mine ===\nMarshtomp\nLevel: 16\n- Tackle\n- Water Gun';
const logOf = ({ page }: Visitor) => page.getByRole('log').innerText();

async function follow(): Promise<Visitor> {
  const visitor = await visit();
  await visitor.drop('team.txt', TEAM);
  await visitor.page.getByText('in the bag').click();
  await visitor.page.getByLabel('Add to the bag').selectOption('Potion');
  await visitor.press(/^Roxanne/);
  await visitor.press('Follow my game');
  await visitor.press('Start following');
  return visitor;
}

/** A first turn in which Marshtomp's Tackle and Geodude's attack both hit, with no critical hit. */
function ordinaryTurn() {
  const dex = getDex('emerald');
  const { setup } = setupBetween(readTeam(TEAM, 'emerald'), trainerTeam('roxanne1', dex));
  for (let seed = 0; ; seed++) {
    const battle = createBattle({ ...setup, seed });
    const events = battle.step({ p1a: 'move 1' });
    const [own, foe] = battle.view().sides.map(({ party }) => party[0]);
    const move = events.find((event) => event.type === 'move' && event.position === 'p2a');
    if (
      move?.type === 'move' &&
      own.hp < own.maxHp &&
      foe.hp < foe.maxHp &&
      !events.some(({ type }) => type === 'crit')
    )
      return { move: dex.moves.get(move.move).name, own, foe };
  }
}

async function report(visitor: Visitor, move: string, hp: number): Promise<void> {
  await visitor.press(/^Tackle/);
  await visitor.page.locator('.answers').getByRole('button', { name: move }).click();
  await (await visitor.type('HP left', `${hp}`)).press('Enter');
}

test('a turn takes two clicks and a number, and is kept through an edit and a reload', async () => {
  const { move, own, foe } = ordinaryTurn();
  const visitor = await follow();
  const { page } = visitor;
  await report(visitor, move, own.hp);
  await expect.poll(() => logOf(visitor)).toContain(move);
  expect(await page.getByRole('group', { name: 'Your Marshtomp' }).textContent()).toContain(`${own.hp}/${own.maxHp}`);
  const [least, most = least] = (await page.getByRole('group', { name: 'Their Geodude' }).locator('.hp').innerText())
    .split('/')[0]
    .split('–')
    .map(Number);
  expect([least <= foe.hp, foe.hp <= most, most < foe.maxHp]).toEqual([true, true, true]);
  expect(await visitor.button(/^Tackle/).textContent()).toContain('PP 34/35');

  await visitor.press('Edit position');
  await (await visitor.type(`Marshtomp: HP, of ${own.maxHp}`, '1')).press('Enter');
  await expect.poll(() => logOf(visitor)).toContain('You edit the position.');
  const log = await logOf(visitor);
  expect(log).toContain(move);
  await page.reload();
  expect(await logOf(visitor)).toBe(log);
  await page.getByText('From the bag').click();
  await visitor.settle();
  expect(await visitor.region('The odds').innerText()).toMatch(/Tackle.*You lose a Pokémon.*Potion[^\n]*\s+Safe/s);
  await visitor.press('Undo');
  await expect.poll(() => logOf(visitor)).not.toContain('You edit');
});

test('a report that cannot be so is explained, outlasts a reload, and can be forced and then put right', async () => {
  const { move, own } = ordinaryTurn();
  const visitor = await follow();
  const { page } = visitor;
  const plate = page.getByRole('group', { name: 'Your Marshtomp' });
  await report(visitor, move, 2);
  await page.getByRole('alert').waitFor();
  await page.reload();
  await visitor.press('It happened all the same');
  await expect.poll(() => plate.innerText()).toMatch(/\b2\//);
  await visitor.press('Correct the last turn');
  await page.locator('.answers').getByRole('button', { name: move }).click();
  await (await visitor.type('HP left', `${own.hp}`)).press('Enter');
  await visitor.press('Yes, go on');
  await expect.poll(() => plate.innerText()).toContain(`${own.hp}/${own.maxHp}`);
});

/** Starts to follow a fight, with the party in its own order, and to play it on a console. */
async function followBeside(paste: string, trainer: string): Promise<[Visitor, Console]> {
  const visitor = await visit();
  const { page } = visitor;
  const team = readTeam(paste, 'emerald');
  await visitor.drop('team.txt', paste);
  await page.getByLabel('Search every trainer').fill(trainer);
  await page.locator('.trainers .tile').first().click();
  await visitor.press('Follow my game');
  for (const slot of team.party.keys()) await page.locator('.leaders .tile').nth(slot).click();
  await visitor.press('Start following');
  const { setup } = setupBetween(team, trainerTeam(trainer, getDex('emerald')));
  return [visitor, await Console.beside(page, { ...setup, seed: 7 })];
}

test('a gym is followed to its last turn, and the plan then moves on to the next fight', async () => {
  const [visitor, game] = await followBeside('=== [gen3] Mine ===\nMarshtomp\nLevel: 24\n- Water Gun', 'roxanne1');
  while (!game.battle.result) await game.play();
  await visitor.page.getByRole('heading', { name: 'You won' }).waitFor();
  const [{ hp, maxHp }] = game.battle.view().sides[0].party;
  expect(await visitor.page.getByRole('group', { name: 'Your Marshtomp' }).innerText()).toContain(`${hp}/${maxHp}`);
  await visitor.press('Plan the next fight');
  await visitor.region(/^Your odds against (?!.*Roxanne)/).waitFor();
});

test('a double battle is followed with a choice and a target for each Pokémon, through a reload', async () => {
  const paste = '=== [gen3] Two ===\nMarshtomp\nLevel: 7\n- Tackle\n\nGrovyle\nLevel: 7\n- Pound';
  const [visitor, game] = await followBeside(paste, 'ginaandmia1');
  await game.play({ p1a: 'move 1 p2b', p1b: 'move 1 p2b' });
  await visitor.page.reload();
  expect(await logOf(visitor)).toMatch(/(?=.*Marshtomp uses Tackle)(?=.*Grovyle uses Pound)/s);
  const party = game.battle.view().sides.flatMap((side) => side.party);
  expect(party.slice(2).map(({ hp, maxHp }) => hp < maxHp)).toEqual([false, true]);
  for (const [i, name] of ['Your Marshtomp', 'Your Grovyle', 'Their Seedot', 'Their Lotad'].entries()) {
    const shown = await visitor.page.getByRole('group', { name }).locator('.hp').innerText();
    const [least, most = least] = shown.split('/')[0].split('–').map(Number);
    expect([least <= party[i].hp, party[i].hp <= most, most < party[i].maxHp]).toEqual([
      true,
      true,
      party[i].hp < party[i].maxHp,
    ]);
  }
});
