import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import sirv from 'sirv';

/** Serves a site whose files may be removed or replaced at any moment, by a rebuild or an upgrade. */
export function serveFolder(folder: string): RequestListener {
  // `dev` looks each file up when it is asked for, and has the browser check its copy each time.
  const serve = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    const answerMissing = (): void => {
      const headers = { 'Cache-Control': 'no-store', 'Content-Type': 'text/plain' };
      if (existsSync(join(folder, 'index.html'))) response.writeHead(404, headers).end('Not found.');
      else response.writeHead(503, { ...headers, Refresh: '2' }).end('The page is being replaced. It will reload.');
    };
    // A file can go after it has been found, which sirv leaves to its caller.
    response.on('pipe', (file: Readable) => file.on('error', () => response.destroy()));
    try {
      serve(request, response, answerMissing);
    } catch {
      response.destroy();
    }
  };
}
