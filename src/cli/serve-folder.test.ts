import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFile } from './run.fixture.js';
import { serveFolder } from './serve-folder.js';

test('the page is served through a rebuild, and the browser is told to ask for the new one', async () => {
  const folder = scratchFile('web');
  const build = (page: string, script: string) => {
    mkdirSync(folder);
    writeFileSync(join(folder, 'index.html'), page);
    writeFileSync(join(folder, script), '');
  };
  build('old', 'a.js');
  const server = createServer(serveFolder(folder)).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const get = (path = '') => fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}/${path}`);

  expect((await get()).headers.get('Cache-Control')).toBe('no-cache');
  rmSync(folder, { recursive: true });
  expect((await get()).status).toBe(503);
  build('the new page', 'b.js');
  expect(await (await get()).text()).toBe('the new page');
  expect([(await get('a.js')).status, (await get('b.js')).status]).toEqual([404, 200]);
});
