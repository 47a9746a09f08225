// Keeps a whole release of the site for playing offline. A new one takes over only once all of it
// has been fetched.

/** Every file of the site, and a hash of them all. The build puts this in front of the script. */
declare const RELEASE: { readonly files: readonly string[]; readonly hash: string };

interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript cannot have the types of a worker and of the DOM in one project. */
const worker = globalThis as unknown as {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** Another copy of the site may live on the same origin, under another path. */
const PREFIX = `tilegames ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.hash;

async function fetchRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(
    RELEASE.files.map(async (file) => {
      const response = await fetch(file, { cache: 'no-cache' });
      if (!response.ok) throw new Error(`${file} could not be fetched: ${response.status}`);
      // Some hosts redirect `daily.html` to `daily`, and a page cannot be opened from a redirect.
      await cache.put(file, new Response(response.body, response));
    }),
  );
  await worker.skipWaiting();
}

/** The release before stays, since a page of it may be open, and yet to ask for its solver. */
async function takeOver(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  for (const name of older.slice(0, -1)) await caches.delete(name);
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const file = origin + pathname.replace(/\/$/, '/index.html');
  const cache = await caches.open(CACHE);
  const own = (await cache.match(file)) ?? (await cache.match(`${file}.html`));
  return own ?? (await caches.match(file)) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(fetchRelease()));
worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});
