// Runs the files of docs/recipes.md, so that the page cannot drift from the package.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { createApp, packageFolder, repository, run } from './support/app.js';
import { openPage, serveDuring, textOf } from './support/page.js';
import { startWorker } from './support/workerd.js';

const blocks = readFileSync(join(repository, 'docs/recipes.md'), 'utf8').matchAll(/^```\w+\n(\S+ (\S+).*?)^```$/gms);
const recipes = Object.fromEntries(Array.from(blocks, ([, code, name]) => [name, code]));

const GERMAN = 'Wo ist der Bahnhof? Ich habe meinen Zug verpasst.';
const HEBREW = 'איפה תחנת הרכבת? פספסתי את הרכבת שלי הבוקר.';

// Each recipe is a chunk of its own, which the page loads on request.
const app = createApp('recipes', {
  ...recipes,
  'index.html': `<!doctype html><meta charset="utf-8"><textarea></textarea><output></output><progress></progress>
    <div></div><script type="module" src="main.js"></script>`,
  'main.js': `
    const $ = (selector) => document.querySelector(selector);
    window.recipes = {
      follow: async () => (await import('./follow-language.js')).followLanguage($('textarea')),
      react: async () => { await import('./react.jsx'); },
      lazy: async () => (await import('./lazy.js')).showLanguage($('textarea'), $('output')),
      profile: async (text) => (await (await import('./profile.js')).loadWithProgress($('progress'))).detect(text).tag,
      worker: async (texts) => (await import('./detect-in-worker.js')).detectInWorker(texts),
    };`,
  'react.jsx': `
    import { createRoot } from 'react-dom/client';
    import { LanguageLabel } from './language-label.jsx';
    const root = createRoot(document.querySelector('div'));
    document.addEventListener('input', ({ target }) => root.render(<LanguageLabel text={target.value} />));`,
});
before(() => run(app, 'vite', 'build'));

const openApp = async (t) => openPage(t, await serveDuring(t, { root: join(app, 'dist') }));

test('lang and dir follow the typing', async (t) => {
  const page = await openApp(t);
  await page.evaluate(() => recipes.follow());
  const field = page.locator('textarea');
  for (const [text, ...attributes] of [
    [HEBREW, 'he', 'rtl'],
    [GERMAN, 'de', 'ltr'],
    ['', '', 'auto'],
  ]) {
    await field.fill(text);
    assert.deepEqual(await field.evaluate(({ lang, dir }) => [lang, dir]), attributes);
  }
});

test('the React hook follows its text', async (t) => {
  const page = await openApp(t);
  await page.evaluate(() => recipes.react());
  for (const [text, label] of [
    [GERMAN, 'de'],
    [HEBREW, 'he'],
    ['42', 'not sure'],
  ]) {
    await page.fill('textarea', text);
    await page.locator('div').getByText(label, { exact: true }).waitFor();
  }
});

test('lazy loading fetches the model only on focus', async (t) => {
  const page = await openApp(t);
  const downloaded = () =>
    page.evaluate(() => performance.getEntriesByType('resource').reduce((sum, file) => sum + file.decodedBodySize, 0));
  await page.evaluate(() => recipes.lazy());
  assert.ok((await downloaded()) < 20_000);
  await page.fill('textarea', GERMAN);
  assert.equal(await textOf(page), 'de');
  assert.ok((await downloaded()) > 100_000);
});

test('a profile loads as a file, with progress', async (t) => {
  const page = await openApp(t);
  assert.equal(await page.evaluate((text) => recipes.profile(text), GERMAN), 'de');
  assert.equal(await page.locator('progress').evaluate(({ value }) => value), 1);
});

test('a worker answers a batch', async (t) => {
  const page = await openApp(t);
  const results = await page.evaluate((texts) => recipes.worker(texts), [GERMAN, HEBREW]);
  assert.deepEqual(
    results.map(({ tag }) => tag),
    ['de', 'he'],
  );
});

test('a CDN on another origin serves both kinds of script', async (t) => {
  const root = join(packageFolder, 'dist');
  const cdn = await serveDuring(t, { root, headers: { 'access-control-allow-origin': '*' } });
  const hash = createHash('sha384')
    .update(readFileSync(join(root, 'isogloss.global.js')))
    .digest('base64');
  const html = recipes['cdn.html'].replace(/https:\/\/cdn\.example\.com\/v[^/]+\//g, cdn).replace('HASH', hash);
  const logged = [];
  const listen = (page) => page.on('console', (message) => message.type() === 'log' && logged.push(message.text()));
  await openPage(t, await serveDuring(t, { routes: { '/': html } }), listen);
  assert.deepEqual(logged, ['de', 'fr']);
});

test('the edge worker answers a POST', async (t) => {
  const url = await startWorker(t, app);
  assert.equal((await (await fetch(url, { method: 'POST', body: HEBREW })).json()).tag, 'he');
  assert.equal((await fetch(url)).status, 405);
});
