// The example game, served as `npm run saltmarsh` serves it. The fixture fixes its seed.
import { createServer, type ViteDevServer } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { useBrowser } from './browser.fixture.js';

const visit = useBrowser();
let server: ViteDevServer;

beforeAll(async () => {
  const options = { host: '127.0.0.1', port: 0, watch: null };
  server = await createServer({ root: 'examples/saltmarsh', cacheDir: '../../build/saltmarsh', server: options });
  await server.listen();
});
afterAll(() => server.close());

test('Saltmarsh plays from the first encounter, through a catch, an evolution and a rest, to the end', async () => {
  const visitor = await visit(server.resolvedUrls!.local[0]);
  const { page } = visitor;
  const [log, party] = [page.getByRole('log'), page.getByRole('listitem')];

  /** Presses the first of these that is on offer, until the battle is over. The game answers within the press. */
  async function fight(start: string, ...wishes: string[]) {
    await visitor.press(new RegExp(`^${start}`));
    for (;;) {
      const labels = await page.locator('button b').allTextContents();
      if (labels.length === 0 || labels.includes('Rest')) return log.innerText();
      await page
        .getByRole('button')
        .nth(labels.indexOf(wishes.find((wish) => labels.includes(wish)) ?? labels[0]))
        .click();
    }
  }

  await visitor.press('Siltpup');
  expect(await fight('Wade', 'Throw Reed Basket')).toMatch(/A wild (\w+) attacks.*Reed Basket holds.*\1 joins you/s);
  expect(await party.allInnerTexts()).toEqual([
    expect.stringMatching(/Siltpup Lv 6.*The ferry house, day 1/s),
    expect.stringContaining('The reeds, day 1'),
  ]);

  let story = '';
  for (let fights = 0; fights < 8 && !story.includes('evolves'); fights++) {
    story += await fight('Wade', 'Water Gun');
    await visitor.press(/^Rest/);
  }
  expect(story).toMatch(/Siltpup loses \d+ HP/);
  expect(story).toMatch(/Siltpup reaches level 7.*Siltpup reaches level 8.*Siltpup evolves into Tidehound/s);
  expect(await party.first().innerText()).toMatch(/Tidehound Lv 8\s+(\d+)\/\1 HP.*The ferry house, day 1/s);
  expect(await page.getByText('Ferry Token ×1').count()).toBe(1);
  await visitor.expectAccessible();

  expect(await fight('Challenge Odile', 'Water Gun')).toMatch(/Odile's Halitan faints.*collects 800.*The end/s);
});
