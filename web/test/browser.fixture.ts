// A browser for each file, and for each test a fresh visitor whose every test also checks the console and the network.
import axe from 'axe-core';
import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { launchChromium } from './chromium.js';

export class Visitor {
  constructor(readonly page: Page) {}

  region(name: string | RegExp): Locator {
    return this.page.getByRole('region', { name });
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true }).first();
  }

  async press(name: string | RegExp): Promise<void> {
    await this.button(name).click();
  }

  async goTo(screen: string): Promise<void> {
    await this.page.getByRole('navigation').getByRole('link', { name: screen }).click();
  }

  /** Replaces a field's text, key by key. */
  async type(label: string, text: string): Promise<Locator> {
    const field = this.page.getByLabel(label, { exact: true }).last();
    await field.click({ clickCount: 3 });
    await field.press('ControlOrMeta+a');
    await field.pressSequentially(text);
    return field;
  }

  /** Another tab of the same browser. */
  async newTab(): Promise<Visitor> {
    const page = await this.page.context().newPage();
    await page.goto(this.page.url());
    return new Visitor(page);
  }

  async link(): Promise<string> {
    await this.press('Link');
    const link = await this.page.getByRole('textbox', { name: 'Link' }).inputValue();
    await this.press('Close');
    return link;
  }

  drop(name: string, content: string | Uint8Array): Promise<void> {
    return this.dropAll({ [name]: content });
  }

  async dropAll(files: Record<string, string | Uint8Array>): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      (entries) => {
        const transfer = new DataTransfer();
        for (const [name, bytes] of entries) transfer.items.add(new File([Uint8Array.from(bytes)], name));
        return transfer;
      },
      Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]] as const),
    );
    await this.page.dispatchEvent('main', 'drop', { dataTransfer });
  }

  /** Waits until nothing is being worked out. */
  async settle(): Promise<void> {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await expect.poll(() => this.page.locator('[aria-busy=true], .pending, [role=progressbar]').count()).toBe(0);
  }

  /** The two headline chances, once they are final: to win and lose nobody, and to win. */
  async odds(): Promise<string[]> {
    await this.region('Your odds').waitFor();
    await this.settle();
    return this.region('Your odds').locator('.figure').allTextContents();
  }

  async expectAccessible(): Promise<void> {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate<axe.AxeResults>('axe.run()');
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(
      serious.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`)),
    ).toEqual([]);
  }
}

/** The solver's effort in every test, unless it chooses another. */
export const EFFORT = 20_000;

export function storedMatch(battles: number): string {
  const content = { foe: null, doubles: false, shift: false, seed: 1, battles, effort: EFFORT };
  return JSON.stringify({ version: 2, content });
}

/** The page starts with runs of `battles` battles. */
export function useBrowser({ battles = 200 } = {}): (
  address?: string,
  options?: Parameters<Browser['newContext']>[0],
) => Promise<Visitor> {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  return async (address = '', options) => {
    const url = new URL(address, inject('site').url);
    const context = await browser.newContext({ reducedMotion: 'reduce', serviceWorkers: 'block', ...options });
    const faults: string[] = [];
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('weberror', (error) => faults.push(String(error.error())));
    context.on('request', (request) => new URL(request.url()).origin !== url.origin && faults.push(request.url()));
    onTestFinished(async () => {
      await context.close();
      expect(faults, faults.join('\n')).toEqual([]);
    });
    context.setDefaultTimeout(60_000);
    // The page takes each battle's seed from here.
    await context.addInitScript(() => (Math.random = () => 0.25));
    await context.addInitScript((text) => {
      // A new tab is blank at first, and has no storage.
      if (location.protocol !== 'http:' || !window.localStorage) return;
      for (const game of ['red', 'yellow', 'emerald', 'firered', 'leafgreen'])
        localStorage[`tallgrass:${game}:match`] ??= text;
    }, storedMatch(battles));
    const page = await context.newPage();
    await page.goto(url.href);
    return new Visitor(page);
  };
}
