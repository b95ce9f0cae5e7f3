// Keeps one release in one cache: the page, and the models used so far. A new release fills its own cache
// completely before it can take over, and then drops the old one.

interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: Extendable;
  activate: Extendable;
  fetch: Extendable & { request: Request; respondWith(response: Promise<Response>): void };
  message: Extendable & MessageEvent<{ keep: string } | { takeOver: true }>;
}

/** TypeScript cannot have the types of windows and of workers in one project. */
const scope = globalThis as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
};

const HOME = scope.registration.scope;
const PAGE = `${HOME}index.html`;
/** Other copies of the demo on this origin have caches of their own. */
const PREFIX = `isogloss ${HOME} `;
const CACHE = PREFIX + RELEASE;
const SHELL = ['main.js', 'main.css', 'icon.svg', 'tiny.isogloss.gz', 'credits.txt'];

const urlOf = (name: string) => HOME + FILES[name].path;
const unhashed = (url: string) => url.replace(/-\w+(?=\.[\w.]+$)/, '');
const otherCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
const cached = (url: string) => caches.match(url, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

/** Files on their way into the cache, lest one be fetched twice. */
const storing = new Map<string, Promise<unknown>>();

async function store(url: string, response: Response): Promise<void> {
  // Some hosts answer a missing file with a page.
  if (response.status !== 200 || response.headers.get('content-type')?.includes('html')) {
    throw new Error(`${url} is missing`);
  }
  await (await caches.open(CACHE)).put(url, response);
}

async function keep(url: string): Promise<void> {
  await storing.get(url);
  if (await cached(url)) return;
  try {
    await store(url, (await caches.match(url)) ?? (await fetch(url, { cache: 'force-cache' })));
  } catch {
    // The browser's cache may hold a failure.
    await store(url, await fetch(url, { cache: 'reload' }));
  }
}

/** Gets the shell, and this release's version of each file that an earlier one kept. */
async function keepUsed(): Promise<void> {
  const used = new Set(SHELL.map((name) => unhashed(urlOf(name))));
  for (const name of await otherCaches()) {
    for (const { url } of await (await caches.open(name)).keys()) used.add(unhashed(url));
  }
  const urls = Object.keys(FILES).map(urlOf);
  await Promise.all(urls.filter((url) => used.has(unhashed(url))).map(keep));
}

async function install(): Promise<void> {
  const response = await fetch(PAGE, { cache: 'no-cache' });
  const html = await response.text();
  if (!html.includes(FILES['main.js'].path) || !html.includes(FILES['main.css'].path)) {
    throw new Error('The host serves the page of another release');
  }
  await keepUsed();
  // A new Response, since a navigation refuses one that was redirected.
  await (await caches.open(CACHE)).put(PAGE, new Response(html, { headers: response.headers }));
}

async function activate(): Promise<void> {
  // More models may have been used while this release waited.
  await keepUsed().catch(() => {});
  for (const name of await otherCaches()) await caches.delete(name);
  await scope.clients.claim();
}

async function answer(event: Events['fetch'], url: string): Promise<Response> {
  const hit = await cached(url);
  if (hit) return hit;
  const response = await fetch(event.request);
  if (url !== PAGE) {
    const stored = store(url, response.clone()).catch(() => {});
    storing.set(url, stored);
    event.waitUntil(stored);
  }
  return response;
}

scope.addEventListener('install', (event) => event.waitUntil(install()));

scope.addEventListener('activate', (event) => event.waitUntil(activate()));

scope.addEventListener('fetch', (event) => {
  const [url] = event.request.url.split(/[?#]/);
  if (url === HOME || url === PAGE) event.respondWith(answer(event, PAGE));
  else if (Object.keys(FILES).some((name) => urlOf(name) === url)) event.respondWith(answer(event, url));
});

scope.addEventListener('message', (event) => {
  const { data, ports } = event;
  if ('takeOver' in data) return event.waitUntil(scope.skipWaiting());
  const kept = keep(urlOf(data.keep)).then(
    () => true,
    () => false,
  );
  event.waitUntil(kept.then((success) => ports[0].postMessage(success)));
});
