import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  answers,
  assetPath,
  DIST,
  downloadBy,
  GERMAN,
  goTo,
  press,
  SCOTS,
  serveDemo,
  shows,
  textBox,
  trainStarter,
  useChromium,
  usesModel,
} from './support.js';

const open = useChromium();
const isKept = (page) => shows(page.locator('#offline-state'), 'works offline');

async function useEveryView(page) {
  await usesModel(page, 'Standard');
  await textBox(page).fill(GERMAN);
  await shows(page.getByRole('status'), 'German');
  await goTo(page, 'Compare');
  await shows(page.getByRole('status'), 'All five say German');
  await goTo(page, 'Teach');
  await trainStarter(page);
  await answers(page, SCOTS, 'Scots');
  await goTo(page, 'Label a file');
  await page.getByRole('button', { name: 'Try a small sample' }).click();
  assert.match(String((await downloadBy(page, 'Download')).contents), /Wochen gedauert,2,de,/);
}

test('after one visit, the page and the models used work with no server', async (t) => {
  const { url, close } = await serveDemo(t);
  const page = await open(t, `${url}#compare`, { serviceWorkers: 'allow' });
  await shows(page.getByRole('status'), 'All five say');
  await isKept(page);
  close();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');

  await page.goto(`${url}index.html`);
  await useEveryView(page);
  await goTo(page, 'Detect');
  await page.getByRole('radio', { name: 'Romansh' }).click();
  await shows(page.getByRole('alert'), 'The Romansh model could not be loaded. Check your connection');
  await usesModel(page, 'Standard');
});

test('a new release takes over whole or not at all', async (t) => {
  const { url, routes, close } = await serveDemo(t);
  const page = await open(t, url, { serviceWorkers: 'allow' });
  await usesModel(page, 'Standard');
  await isKept(page);
  await textBox(page).fill(GERMAN);
  const cacheNames = () => page.evaluate(() => caches.keys());
  const [oldCache] = await cacheNames();
  await page.evaluate(() => caches.open('another app'));

  // The next release renames the script and the standard model, and rewords the heading.
  const read = (path) => readFileSync(DIST + path);
  const [script, standard] = [assetPath('main', '.js'), assetPath('standard', '.gz')];
  const release = createHash('sha256').update(read('demo/index.html')).digest('hex').slice(0, 10);
  const renew = (text) =>
    String(text)
      .replace(/(main-)\w+(\.js)|(standard-)\w+(\.isogloss)/g, '$1$3next$2$4')
      .replace(release, 'next')
      .replace('What language is this?', 'The next release');
  const missing = (_, response) => response.writeHead(404).end();
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing.state === 'installing')
        await new Promise((resolve) => installing.addEventListener('statechange', resolve));
      return installing.state;
    });

  routes['/demo/service-worker.js'] = renew(read('demo/service-worker.js'));
  routes[renew(script)] = renew(read(script));
  routes[renew(standard)] = read(standard);
  assert.equal(await update(), 'redundant', 'the host still serves the old page');

  Object.assign(routes, {
    '/demo/': renew(read('demo/index.html')),
    [script]: missing,
    [standard]: missing,
    [renew(standard)]: missing,
  });
  routes['/demo/index.html'] = routes['/demo/'];
  assert.equal(await update(), 'redundant', 'a model in use is not there yet');
  await page.reload();
  await usesModel(page, 'Standard');
  await shows(page.getByRole('heading'), 'What language is this?');

  routes[renew(standard)] = read(standard);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await shows(page.getByRole('alert'), 'A new version');
  close();
  await press(page, 'Reload');
  await shows(page.getByRole('heading'), 'The next release');
  await usesModel(page, 'Standard');
  await shows(page.getByRole('status'), 'German');
  assert.deepEqual((await cacheNames()).sort(), ['another app', renew(oldCache)]);
});

test('offline.html opens from disk on Detect, with every view and model working', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'isogloss-demo-'));
  t.after(() => rmSync(folder, { recursive: true }));
  copyFileSync(`${DIST}demo/offline.html`, join(folder, 'alone.html'));
  const page = await open(t, pathToFileURL(join(folder, 'alone.html')).href, { offline: true });
  for (const name of ['Large', 'Romansh', 'Standard']) {
    await page.getByRole('radio', { name }).check();
    await usesModel(page, name);
  }
  await useEveryView(page);
  const [credits] = await Promise.all([page.waitForEvent('download'), goTo(page, 'credits')]);
  assert.match(readFileSync(await credits.path(), 'utf8'), /Tatoeba contributors/);
  await goTo(page, 'Teach');
  await page.reload();
  await answers(page, SCOTS, 'Scots');
});
