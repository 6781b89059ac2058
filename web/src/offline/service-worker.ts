// Keeps a copy of every file of the page, so that it works offline after one visit.

/** The build puts this in front of the script. The version changes whenever any file does. */
declare const BUILD: { readonly version: string; readonly files: readonly string[] };

// The page is checked with the DOM's types, which cannot be mixed with a service worker's.
interface WorkerEvent extends Event {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const clients: { claim(): Promise<void> };

/** One host can have the page under several paths. */
const PREFIX = `tallgrass ${new URL('./', location.href).pathname} `;
const CACHE = PREFIX + BUILD.version;

function on(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void {
  addEventListener(type, listener as EventListener);
}

async function keepAll(): Promise<void> {
  // Only the page itself can change under the same name.
  const requests = BUILD.files.map((file) => new Request(file, { cache: file === './' ? 'reload' : 'default' }));
  await (await caches.open(CACHE)).addAll(requests);
}

/** A new version takes over only once the old one's tabs have closed, so nobody needs the old files by then. */
async function dropOthers(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await clients.claim();
}

/** The page itself comes from the server if that answers, so that an upgrade shows at once. */
async function answer(request: Request): Promise<Response> {
  const kept = (wanted: Request | string): Promise<Response | undefined> =>
    caches.match(wanted, { cacheName: CACHE, ignoreVary: true });
  if (request.mode !== 'navigate') return (await kept(request)) ?? fetch(request);
  return fetch(request).catch(async () => (await kept(request)) ?? (await kept('./')) ?? Response.error());
}

on('install', (event) => event.waitUntil(keepAll()));
on('activate', (event) => event.waitUntil(dropOthers()));
on('fetch', (event) => event.respondWith(answer(event.request)));
