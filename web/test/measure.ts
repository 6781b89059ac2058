// Prints the times in docs/web.md. They depend on the machine, so no test asserts them.
import { loadavg } from 'node:os';
import type { Locator, Page } from 'playwright-core';
import { launchChromium } from './chromium.js';
import { startSite } from './serve.js';

const VISITS = 5;
const WATCH_MILLISECONDS = 10_000;
/** A player takes at least this long to find a trainer, and the workers load meanwhile. */
const READING_MILLISECONDS = 1500;
const FIGHTS = [
  ['emerald-early', 'Roxanne'],
  ['emerald-rain', 'Tate & Liza'],
  ['red-offense', 'Lance'],
];

/** From a click to the frame that shows `selector`'s text matching `pattern`, by the page's own clock. */
function timeClick(button: Locator, selector: string, pattern: RegExp): Promise<number> {
  return button.evaluate(
    async (element: HTMLElement, { selector, pattern }) => {
      const began = performance.now();
      element.click();
      do await new Promise(requestAnimationFrame);
      while (!pattern.test(document.querySelector(selector)?.textContent ?? ''));
      return Math.round(performance.now() - began);
    },
    { selector, pattern },
  );
}

function longestFrame(page: Page): Promise<number> {
  return page.evaluate(async (duration) => {
    let [longest, last] = [0, performance.now()];
    for (const end = last + duration; last < end; last = performance.now()) {
      await new Promise(requestAnimationFrame);
      longest = Math.max(longest, performance.now() - last);
    }
    return Math.round(longest);
  }, WATCH_MILLISECONDS);
}

const { site, stop } = await startSite();
const browser = await launchChromium();

async function firstOdds(team: string, trainer: string): Promise<[Page, number]> {
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.mouse.move(1, 1);
  await page.getByLabel('Game', { exact: true }).selectOption(team.startsWith('red') ? 'Red/Blue' : 'Emerald');
  await page.getByLabel('Open a save').setInputFiles(`examples/teams/${team}.txt`);
  await page.waitForTimeout(READING_MILLISECONDS);
  return [page, await timeClick(page.getByRole('button', { name: trainer }), '.chances .figure', /%/)];
}

try {
  for (const [team, trainer] of FIGHTS) {
    const times = [];
    for (let visit = 0; visit < VISITS; visit++) {
      const [page, time] = await firstOdds(team, trainer);
      times.push(time);
      await page.close();
    }
    console.log(`First odds against ${trainer}: ${times.sort((a, b) => a - b).join(', ')} ms`);
  }
  const [page] = await firstOdds('emerald-rain', 'Tate & Liza');
  await page.getByLabel('Effort').selectOption('Think for minutes');
  console.log(`Longest frame of a long solve: ${await longestFrame(page)} ms`);
  const stopping = await timeClick(page.getByRole('button', { name: 'Stop' }), 'main', /Stopped early/);
  console.log(`From Stop to the plan: ${stopping} ms`);
  console.log(`Chromium ${browser.version()}, load average ${loadavg()[0].toFixed(1)}`);
} finally {
  await browser.close();
  stop();
}
