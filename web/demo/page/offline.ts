// The page's side of service-worker.ts.

import { isSingleFile, trusted } from './assets.ts';
import { byId } from './dom.ts';
import { notify } from './notice.ts';

let active: Promise<ServiceWorker> | undefined;
let unfinished = 0;
const failed = new Set<string>();

/** Keeps a file that has just been used for visits with no network. The first call starts the service worker. */
export async function keepOffline(name: string): Promise<void> {
  if (isSingleFile || !navigator.serviceWorker) return;
  const state = byId('offline-state');
  state.textContent = 'Saving for offline use…';
  unfinished++;
  active ??= register();
  const kept = await active
    .then((worker) => ask(navigator.serviceWorker.controller ?? worker, name))
    .catch(() => false);
  if (kept) failed.delete(name);
  else failed.add(name);
  if (--unfinished) return;
  state.textContent = failed.size
    ? 'It could not be saved for offline use. Free some disk space and reload, or save it as one file.'
    : 'It now works offline, with the models you have used.';
}

function ask(worker: ServiceWorker, name: string): Promise<boolean> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage({ keep: name }, [port2]);
  });
}

async function register(): Promise<ServiceWorker> {
  const { serviceWorker } = navigator;
  const known = await serviceWorker.getRegistration();
  // Registering again would fail with no network. The browser looks for a new release by itself.
  const isOwn = known?.active && known.scope === new URL('.', location.href).href;
  const registration = isOwn ? known : await serviceWorker.register(trusted('service-worker.js'));
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (!worker || !(await reaches(worker, 'activated'))) throw new Error('The service worker did not install');

  async function offer(next: ServiceWorker | null) {
    if (!next || !(await reaches(next, 'installed'))) return;
    notify(byId('page-notice'), 'A new version of this page is ready.', {
      name: 'Reload',
      async run() {
        next.postMessage({ takeOver: true });
        await reaches(next, 'activated');
        location.reload();
      },
    });
  }
  offer(registration.waiting ?? registration.installing);
  registration.addEventListener('updatefound', () => offer(registration.installing));
  return worker;
}

/** Waits for a state, and gives false if the worker is discarded first. */
async function reaches(worker: ServiceWorker, state: ServiceWorkerState): Promise<boolean> {
  while (worker.state !== state && worker.state !== 'redundant') {
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
  return worker.state === state;
}
