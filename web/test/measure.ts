// Prints the times in docs/web.md, for the saves that it is given. They depend on the machine, so no test asserts them.
import { readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import type { Page } from 'playwright-core';
import { launchChromium } from './chromium.js';
import { startSite } from './serve.js';

const VISITS = 5;
const WATCH_MILLISECONDS = 10_000;
/** From the file's coming over the page to its being dropped. */
const DRAG_MILLISECONDS = 500;

interface Timing {
  readonly time: number;
  readonly longest: number;
}

/** How long the page takes to show `pattern` in `selector` after it hears `type`, by its own clock, and its longest frame meanwhile. */
async function timeAfter(
  page: Page,
  type: string,
  selector: string,
  pattern: RegExp,
  act: () => Promise<unknown>,
): Promise<Timing> {
  const timing = await page.evaluateHandle(
    ({ type, selector, pattern }) => ({
      done: new Promise<Event>((heard) => addEventListener(type, heard, { capture: true })).then(async (event) => {
        let [longest, last] = [0, event.timeStamp];
        do {
          if (last - event.timeStamp > 60_000)
            throw new Error(`The page did not show ${pattern}. Has the save a fight left?`);
          await new Promise(requestAnimationFrame);
          [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
        } while (!pattern.test(document.querySelector(selector)?.textContent ?? ''));
        return { time: Math.round(last - event.timeStamp), longest: Math.round(longest) };
      }),
    }),
    { type, selector, pattern },
  );
  await act();
  return timing.evaluate(({ done }) => done);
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

/** A first visit, with nothing cached, on which the save is dropped as soon as the page shows. */
async function firstOdds(save: string): Promise<Timing & { page: Page }> {
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.getByText('Drop your save file here').waitFor();
  const dataTransfer = await page.evaluateHandle(
    (base64) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], 'my.sav'));
      return transfer;
    },
    readFileSync(save, 'base64'),
  );
  await page.dispatchEvent('main', 'dragenter', { dataTransfer });
  await page.waitForTimeout(DRAG_MILLISECONDS);
  const drop = (): Promise<void> => page.dispatchEvent('main', 'drop', { dataTransfer });
  return { page, ...(await timeAfter(page, 'drop', '.chances .figure', /%/, drop)) };
}

try {
  for (const save of process.argv.slice(2)) {
    const visits = [];
    for (let visit = 0; visit < VISITS; visit++) {
      const { page, ...figures } = await firstOdds(save);
      visits.push(figures);
      await page.close();
    }
    const times = visits.map(({ time }) => time).sort((a, b) => a - b);
    const longest = Math.max(...visits.map((visit) => visit.longest));
    console.log(`${save}: first odds after ${times.join(', ')} ms; longest frame ${longest} ms`);
  }
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.getByRole('button', { name: 'Tate and Liza' }).click();
  await page.getByLabel('Effort').selectOption('Think for minutes');
  console.log(`Longest frame of a long solve: ${await longestFrame(page)} ms`);
  const pressStop = (): Promise<void> => page.getByRole('button', { name: 'Stop' }).click();
  console.log(`From Stop to the plan: ${(await timeAfter(page, 'click', 'main', /Stopped early/, pressStop)).time} ms`);
  console.log(`Chromium ${browser.version()}, load average ${loadavg()[0].toFixed(1)}`);
} finally {
  await browser.close();
  stop();
}
