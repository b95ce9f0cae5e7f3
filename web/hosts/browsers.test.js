// The package's files as they are, with no bundler, in each kind of script that a browser runs.

import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { chromiumOptions } from '../test/support/browser.js';
import { openInFirefox } from '../test/support/firefox.js';
import { createApp, expected, expectedWithLab, packageFolder, profilePath } from './support/app.js';
import { openPage, serveDuring, textOf } from './support/page.js';

const GERMAN = JSON.stringify('Wo ist der Bahnhof? Ich habe meinen Zug verpasst.');
const STRICT_POLICY = "default-src 'self'; require-trusted-types-for 'script'; script-src 'self'";
const page = (...scripts) => `<!doctype html><meta charset="utf-8">${scripts.join('')}`;

/** An app with the package copied in, and the probes importing it by address. */
function createStaticApp(name, files) {
  const app = createApp(name, {
    'answer.js': `
      import { probe } from './probe.js';
      import { probeLab } from './probe-lab.js';
      export const answer = (options) =>
        probe('/isogloss/models/tiny.isogloss.gz', options)
          .then(async (answers) => ({ ...answers, lab: await probeLab() }))
          .catch(String);`,
    ...files,
  });
  cpSync(packageFolder, join(app, 'isogloss'), { recursive: true });
  for (const probe of [join(app, 'probe.js'), join(app, 'probe-lab.js')]) {
    const toAddress = (_, entry = 'index') => `'./isogloss/dist/${entry}.js'`;
    writeFileSync(probe, readFileSync(probe, 'utf8').replace(/'isogloss(?:\/(\w+))?'/g, toAddress));
  }
  return app;
}

const site = createStaticApp('browsers', {
  'index.html': page(
    '<script src="isogloss/dist/isogloss.global.js"></script>',
    '<script type="module" src="main.js"></script>',
  ),
  'main.js': `
    import { answer } from './answer.js';
    trustedTypes.createPolicy('default', { createScriptURL: (url) => url }); // for this page's own workers
    const reply = (target) => new Promise((resolve) => {
      target.onmessage = ({ data }) => resolve(data);
      target.onerror = ({ message }) => resolve('failed to start: ' + message);
    });
    async function askServiceWorker() {
      await navigator.serviceWorker.register('service-worker.js', { type: 'module' });
      (await navigator.serviceWorker.ready).active.postMessage('');
      return reply(navigator.serviceWorker);
    }
    const report = {
      classic: isogloss.detect(${GERMAN}),
      module: await answer(),
      worker: await reply(new Worker('worker.js', { type: 'module' })),
      classicWorker: await reply(new Worker('classic-worker.js')),
      serviceWorker: await askServiceWorker().catch(String),
    };
    fetch('/report', { method: 'POST', body: JSON.stringify(report) });`,
  'worker.js': `import { answer } from './answer.js'; answer().then((answers) => postMessage(answers));`,
  'classic-worker.js': `
    trustedTypes.createPolicy('default', { createScriptURL: (url) => url });
    importScripts('isogloss/dist/isogloss.global.js');
    postMessage(isogloss.detect(${GERMAN}));`,
  'service-worker.js': `
    import { answer } from './answer.js';
    onmessage = (event) =>
      event.waitUntil(answer({ canImportLater: false }).then((answers) => event.source.postMessage(answers)));`,
  'bomb.gz': gzipSync(Buffer.alloc(500e6)),
  'cut.gz': readFileSync(profilePath).subarray(0, 9999),
  'damaged.html': page('<script type="module" src="damaged.js"></script>'),
  'damaged.js': `
    import { loadDetector } from './isogloss/dist/core.js';
    const report = await Promise.all(['bomb.gz', 'cut.gz', 'index.html'].map((file) => loadDetector(file).catch(String)));
    fetch('/report', { method: 'POST', body: JSON.stringify(report) });`,
  'forbidden.html': page('<script type="module" src="forbidden.js"></script>'),
  'forbidden.js': `
    import { answer } from './answer.js';
    import { detect } from './isogloss/dist/tiny.js';
    import { probeLab } from './probe-lab.js';
    const report = [await (async () => detect('Hello'))().catch(String), await answer(), await probeLab().catch(String)];
    fetch('/report', { method: 'POST', body: JSON.stringify(report) });`,
});

const BROWSERS = {
  Chromium: openPage,
  Firefox: (t, url) => t.after(openInFirefox(url)),
};

for (const [browser, open] of Object.entries(BROWSERS)) {
  const reportOf = (t, path, policy) =>
    new Promise((resolve, reject) => {
      const routes = { '/report': (request, response) => resolve(json(request).finally(() => response.end())) };
      serveDuring(t, { root: site, routes, headers: { 'content-security-policy': policy } })
        .then((url) => open(t, url + path))
        .catch(reject);
    });

  test(`${browser}: scripts, workers and a service worker need only wasm-unsafe-eval`, {
    timeout: 240_000,
  }, async (t) => {
    assert.deepEqual(await reportOf(t, '', `${STRICT_POLICY} 'wasm-unsafe-eval'`), {
      classic: expected.standard[0],
      module: expectedWithLab,
      worker: expectedWithLab,
      classicWorker: expected.standard[0],
      serviceWorker: expectedWithLab,
    });
  });

  test(`${browser}: without wasm-unsafe-eval, the error says to add it`, { timeout: 240_000 }, async (t) => {
    const errors = await reportOf(t, 'forbidden.html', STRICT_POLICY);
    assert.equal(errors.length, 3);
    for (const error of errors) assert.match(error, /Add 'wasm-unsafe-eval' to script-src/);
  });

  test(`${browser}: a gzip bomb, a cut file and a page are each refused by name`, { timeout: 240_000 }, async (t) => {
    const [bomb, cut, html] = await reportOf(t, 'damaged.html', `${STRICT_POLICY} 'wasm-unsafe-eval'`);
    assert.match(bomb, /over the limit/);
    assert.match(cut, /truncated/);
    assert.match(html, /an HTML page/);
  });
}

test('a Manifest V3 extension, in its service worker and a content script', async (t) => {
  const extension = createStaticApp('extension', {
    'manifest.json': JSON.stringify({
      manifest_version: 3,
      name: 'Test',
      version: '1',
      content_security_policy: { extension_pages: "script-src 'self' 'wasm-unsafe-eval'" },
      background: { service_worker: 'background.js', type: 'module' },
      content_scripts: [{ matches: ['http://127.0.0.1/*'], js: ['isogloss/dist/isogloss.global.js', 'content.js'] }],
    }),
    'background.js': `
      import { answer } from './answer.js';
      chrome.runtime.onMessage.addListener((_message, _sender, reply) => {
        answer({ canImportLater: false }).then(reply);
        return true;
      });`,
    'content.js': `
      chrome.runtime.sendMessage('').then((background) => {
        document.querySelector('output').textContent = JSON.stringify({ background, content: isogloss.detect(${GERMAN}) });
      });`,
  });
  const context = await chromium.launchPersistentContext('', {
    ...chromiumOptions([`--load-extension=${extension}`]),
    ignoreDefaultArgs: ['--disable-extensions'],
  });
  t.after(() => context.close());
  if (!context.serviceWorkers().length) await context.waitForEvent('serviceworker');
  const tab = await context.newPage();
  tab.setDefaultTimeout(120_000);
  await tab.goto(await serveDuring(t, { routes: { '/': page('<output></output>') } }));
  assert.deepEqual(JSON.parse(await textOf(tab)), { background: expectedWithLab, content: expected.standard[0] });
});
