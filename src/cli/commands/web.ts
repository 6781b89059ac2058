import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { TallgrassError } from '../../index.js';
import { examples, wholeNumber } from '../options.js';
import { PACKAGE_ROOT } from '../package-root.js';
import { serveFolder } from '../serve-folder.js';
import type { Terminal } from '../terminal.js';

const LOOPBACK = '127.0.0.1';
/** Fixed, because a browser keeps the page's stored teams apart for each port. */
const DEFAULT_PORT = 4151;
const PAGE = fileURLToPath(new URL('dist/web', PACKAGE_ROOT));

export function define(command: Command, terminal: Terminal): void {
  command
    .option('--port <n>', 'the port, or 0 for any that is free', wholeNumber(0, 65535), DEFAULT_PORT)
    .option('--json', "print the page's address and folder as JSON, for programs");
  examples(command, 'web', 'web --port 8080');
  command.action(async ({ port, json }: { port: number; json?: boolean }) => {
    if (!existsSync(PAGE)) throw new Error('The page has not been built. Run "npm run build" first.');
    const server = createServer(serveFolder(PAGE)).listen(port, LOOPBACK);
    await once(server, 'listening').catch(({ code }: NodeJS.ErrnoException) => {
      const cause = code === 'EADDRINUSE' ? 'is in use, perhaps by this page already' : `cannot be used (${code})`;
      throw new TallgrassError('bad-argument', `Port ${port} ${cause}. Choose another with --port.`);
    });
    const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
    if (json) terminal.json({ url, folder: PAGE });
    else terminal.print(`Open ${url} in your browser. Only this machine can reach it. Ctrl-C stops it.`);
  });
}
