import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { expect, inject, onTestFinished, test } from 'vitest';
import { runCommand } from '../../src/cli/run.fixture.js';
import { useBrowser } from './browser.fixture.js';

const visit = useBrowser();
const site = inject('site');

/** A static host that has the page under a path, and notes each file that it is asked for. */
async function host() {
  const fetched = new Set<string>();
  const files = sirv(site.folder);
  const server = createServer((request, response) => {
    const path = /^\/some\/folder(\/.*)/.exec(request.url!)?.[1];
    if (!path) return void response.writeHead(404).end();
    fetched.add(path === '/' ? '/index.html' : path);
    files(Object.assign(request, { url: path }), response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  const bytes = () =>
    [...fetched].reduce((sum, path) => sum + gzipSync(readFileSync(join(site.folder, path))).length, 0);
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/some/folder/`, fetched, bytes, close };
}

test('under any path of a static host, the first screen and its first odds take under 300 KB compressed', async () => {
  const { url, fetched, bytes } = await host();
  const visitor = await visit(url);
  await visitor.button(/Roxanne/).waitFor();
  await visitor.page.evaluate(() => document.fonts.ready);
  const first = bytes();
  await visitor.press(/Roxanne/);
  await visitor.odds();
  const answered = bytes();
  expect([...fetched].join()).toContain('worker');
  await visitor.drop('team.txt', 'Mudkip\nLevel: 14\n- Tackle');
  await visitor.button('Edit Mudkip').waitFor();
  console.info(`After gzip: the first screen ${first} bytes, with its first odds ${answered}, with a file ${bytes()}.`);
  expect(answered).toBeLessThan(300_000);
});

test('each game is fetched when it is first chosen, and gives odds', async () => {
  const { url, fetched } = await host();
  const visitor = await visit(url);
  await visitor.button(/Roxanne/).waitFor();
  const games = () => [...fetched].filter((path) => path.includes('/game-')).length;
  for (const game of ['Yellow', 'FireRed', 'LeafGreen']) {
    const before = games();
    await visitor.page.getByLabel('Game', { exact: true }).selectOption(game);
    await visitor.press('Paste a team');
    await visitor.page.getByRole('dialog').getByRole('textbox').fill('Squirtle\nLevel: 20\n- Water Gun');
    await visitor.press('Use this team');
    await visitor.press(/^Brock/);
    await expect.poll(() => visitor.region('Your odds').locator('.figure').first().textContent()).toContain('%');
    expect([await visitor.page.getByLabel('Game', { exact: true }).inputValue(), games() > before]).toEqual([
      game,
      true,
    ]);
  }
});

test('after one visit the page works with no server, in a game that was never opened', async () => {
  const { url, close } = await host();
  const visitor = await visit(url, { serviceWorkers: 'allow' });
  await expect.poll(() => visitor.page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  close();
  await (await visitor.page.context().newCDPSession(visitor.page)).send('Network.clearBrowserCache');
  await visitor.page.reload();
  await visitor.press(/Brock/);
  expect(await visitor.odds()).toEqual([expect.stringContaining('%'), expect.stringContaining('%')]);
  await visitor.press('Play it');
  await visitor.button(/^Ember/).waitFor();
});

test('the command serves only this machine, and explains a port that is taken', async () => {
  const { hostname, port } = new URL(site.url);
  expect(hostname).toBe('127.0.0.1');
  expect(await runCommand(['web', '--port', port])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('in use'),
  });
});

test.each([
  ['light', 1280],
  ['dark', 390],
] as const)(
  'in the %s theme at %i pixels, no screen has a serious axe violation or spills sideways',
  async (colorScheme, width) => {
    const visitor = await visit('', { colorScheme, viewport: { width, height: 800 } });
    const check = async () => {
      await visitor.settle();
      await visitor.expectAccessible();
      expect(await visitor.page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      const spilt = await visitor.page
        .locator('.tile, .card')
        .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.textContent));
      expect(spilt).toEqual([]);
    };
    await check();
    await visitor.press(/Roxanne/);
    await visitor.odds();
    await visitor.press("Raise Torchic's level");
    await check();
    for (const opener of [
      visitor.button('Edit Torchic'),
      visitor.button('Settings'),
      visitor.region(/^Against/).getByText('Change'),
    ]) {
      await opener.click();
      await check();
      await visitor.page.keyboard.press('Escape');
    }
    await visitor.goTo('Follow');
    await check();
    await visitor.press('Start following');
    await visitor.page.locator('.commands .move').first().click();
    await check();
    for (const screen of ['Calculator', 'Type chart', 'Battle']) {
      await visitor.goTo(screen);
      await check();
    }
    await visitor.press('Start the battle');
    await visitor.button(/^Ember/).waitFor();
    await check();
  },
);

test("the type chart shows the rows in order, their rounding and Red's misleading message", async () => {
  const visitor = await visit('#chart');
  const walk = visitor.region(/row by row/);
  await visitor.page.getByLabel('Game', { exact: true }).selectOption('Red/Blue');
  expect(await walk.textContent()).toMatch(/Water37 × 2 = 74.*Poison74 × ½ = 37.*Not very effective.*misleads/);
  await walk.getByLabel("Defender's type").selectOption('Fire');
  await walk.getByLabel('Damage before types').fill('3');
  expect(await walk.textContent()).toMatch(/3 × ½ rounds to 1.*1 × ½ rounds to 0.*Reported as a miss/);
});

test("a built-in pack's switch changes the rules, in the workers too", async () => {
  const visitor = await visit();
  await visitor.drop('team.txt', '=== [gen1] Ghost ===\nGengar\nLevel: 30\n- Lick');
  await visitor.press(/^Sabrina/);
  const cell = visitor.button(/^Deals/);
  expect(await cell.textContent()).toContain('Deals nothing');
  await visitor.press('Settings');
  await visitor.page.getByRole('dialog').getByText(/fix/i).first().click();
  await visitor.page.getByLabel(/Ghost/).check();
  await visitor.press('Close');
  await expect.poll(() => cell.textContent()).toMatch(/Deals \d+.*Lick/);
});

test('a dropped data pack adds its species and image, and a faulty one is explained', async () => {
  const image = `data:image/svg+xml;base64,${btoa('<svg xmlns="http://www.w3.org/2000/svg"/>')}`;
  const pack = (type: string) => {
    const species = [{ name: 'Mudkip', types: [type], image }];
    return JSON.stringify({ format: 'tallgrass-pack', version: 1, name: 'hot-mud', game: 'emerald', species });
  };
  const visitor = await visit();
  await visitor.drop('pack.json', pack('fier'));
  expect(await visitor.page.getByRole('alert').textContent()).toMatch(/pack\.json.*types.*Did you mean Fire\?/s);
  await visitor.drop('pack.json', pack('fire'));
  await visitor.page.getByText('Added the pack hot-mud').waitFor();
  await visitor.drop('team.txt', 'Mudkip\nLevel: 14\n- Tackle');
  await visitor.press(/^Roxanne/);
  await visitor.page.reload();
  expect(await visitor.region('Your team').textContent()).toContain('Lv 14 · Fire');
  expect(await visitor.region('Your team').locator('img').getAttribute('src')).toBe(image);
});
