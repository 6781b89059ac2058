// The main flow in a stock Firefox, which only WebDriver BiDi can drive.
import { launch } from 'puppeteer-core';
import { expect, inject, onTestFinished, test } from 'vitest';
import { runCommand, scratchFile } from '../../src/cli/run.fixture.js';
import { percent } from '../../src/formats/index.js';
import { emeraldMember, emeraldSlot, flash } from '../../src/formats/saves/saves.fixture.js';
import { EFFORT, storedMatch } from './browser.fixture.js';
import { findBrowser } from './chromium.js';

test("in Firefox, a save gives the command's answer, and a turn of its battle is advised, followed and kept", async () => {
  const executablePath = findBrowser('FIREFOX', 'firefox-esr', 'firefox');
  const browser = await launch({ browser: 'firefox', executablePath, timeout: 120_000 });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  const faults: unknown[] = [];
  page.on('pageerror', (error) => faults.push(error));
  const texts = (selector: string) => page.$$eval(selector, (all) => all.map(({ textContent }) => textContent));
  const press = (name: string) => page.locator(`button::-p-text(${name})`).click();
  // Firefox reports a fault if a worker is ended while it is loading a script.
  const advised = () =>
    page.waitForFunction(
      () => document.querySelector('.chip.pick') && !document.body.innerText.includes('Weighing it'),
    );

  await page.setViewport({ width: 1280, height: 900 });
  await page.goto(inject('site').url);
  await page.evaluate((text) => localStorage.setItem('tallgrass:emerald:match', text), storedMatch(200));
  await page.reload();
  const save = scratchFile(
    'my.sav',
    flash([emeraldSlot([emeraldMember(), emeraldMember({ nickname: 'SPARE' })]), 1], null),
  );
  await (await page.waitForSelector('input[type=file]'))!.uploadFile(save);
  await press('Roxanne');
  const flags = ['--seed', '1', '--effort', `${EFFORT}`, '--threads', '1', '--json'];
  const { odds } = JSON.parse((await runCommand(['solve', save, 'trainer:roxanne1', ...flags])).stdout);
  await page.waitForSelector('[aria-label$=Roxanne] ~ * .sentences');
  expect(await texts('.chances .figure')).toEqual(
    [odds.flawless, odds.wins.p1].map((count) => percent(count / odds.battles)),
  );
  expect((await texts('[aria-label^="Your odds"]'))[0]).toContain(
    `lasts ${(odds.turns / odds.battles).toFixed(1)} turns`,
  );

  await press('Follow my game');
  await press('Start following');
  await advised();
  await page.locator('.commands .move::-p-text(Growl)').click();
  await page.locator('.answers button::-p-text(Rock T)').click();
  await page.locator('.figures button[type=button]').click();
  await expect.poll(() => texts('[role=log]')).toEqual([expect.stringMatching(/Growl/)]);
  const log = await texts('[role=log]');
  await advised();
  await page.reload();
  await expect.poll(() => texts('[role=log]')).toEqual(log);
  expect(faults).toEqual([]);
});
