import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, before } from 'node:test';
import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import { launchChromium } from '../support/browser.js';
import { serve } from '../support/server.js';

export const DIST = fileURLToPath(new URL('../../../dist/', import.meta.url));
export const GERMAN = 'Ich habe meinen Zug verpasst und warte jetzt auf den nächsten.';
export const FRENCH = 'Nous avons raté notre train et nous attendons le prochain.';
export const SCOTS = 'Ah dinnae ken whaur the bairns are gaun';
export const MARKUP = '<img src=x onerror=alert(1)><b>bold</b>';

/** Generous, since it only bounds a failure. */
const PATIENCE = 120_000;
const HOST_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** The path on the server of a file whose name has a hash in it. */
export const assetPath = (stem, extension) =>
  `/demo/assets/${readdirSync(`${DIST}demo/assets`).find((name) => name.startsWith(`${stem}-`) && name.endsWith(extension))}`;

/** Serves the demo under /demo/, with a strict policy of the host's own. Changing `routes` changes the site. */
export async function serveDemo(t, routes = {}) {
  const server = await serve({ root: DIST, routes, headers: { 'content-security-policy': HOST_POLICY } });
  t.after(server.close);
  return { url: `${server.url}demo/`, close: server.close, routes };
}

/** Starts one Chromium for the calling file, and gives a function that opens a page in a new profile. */
export function useChromium() {
  let browser;
  before(async () => {
    browser = await launchChromium();
  });
  after(() => browser.close());

  return async (t, url, { prepare, ...options } = {}) => {
    const context = await browser.newContext({ serviceWorkers: 'block', ...options });
    const problems = [];
    t.after(async () => {
      await context.close();
      assert.deepEqual(problems, []);
    });
    context.setDefaultTimeout(PATIENCE);
    context.on('request', (request) => {
      const address = request.url();
      const isOwn = address.startsWith(new URL('.', url).href) || address.startsWith('blob:');
      if (!isOwn || request.method() !== 'GET' || address.includes('?')) problems.push(`a request to ${address}`);
    });
    const page = await context.newPage();
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => /Content.Security|Trusted/.test(message.text()) && problems.push(message.text()));
    await prepare?.(page);
    await page.goto(url);
    return page;
  };
}

/** Waits until an element shows the text. */
export async function shows(locator, text) {
  try {
    await locator.filter({ hasText: text }).first().waitFor();
  } catch (cause) {
    throw new Error(`Expected ${text}, but found: ${await locator.allInnerTexts()}`, { cause });
  }
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const goTo = (page, view) => page.getByRole('link', { name: view, exact: true }).click();
export const textBox = (page) => page.getByRole('textbox', { name: 'Text', exact: true });
export const usesModel = (page, title) => shows(page.locator('#timing'), `${title} model`);
export const file = (name, contents) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(contents) });

/** Drops a file on the heading of the view that is shown. */
export async function drop(page, name, contents) {
  const dataTransfer = await page.evaluateHandle(
    ([name, contents]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([contents], name));
      return transfer;
    },
    [name, contents],
  );
  await page.getByRole('heading', { level: 1 }).dispatchEvent('drop', { dataTransfer });
}

export async function trainStarter(page) {
  await page.getByRole('button', { name: 'Fill in a sample' }).click();
  await press(page, 'Train');
  await shows(page.locator('#model-summary'), '3 labels');
}

/** Asks the taught model, and waits for this answer. */
export async function answers(page, text, label) {
  await page.getByLabel('Try it').fill(text);
  await shows(page.locator('#trial-answer'), label);
}

export async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return { name: download.suggestedFilename(), contents: readFileSync(await download.path()) };
}

/** Runs axe-core on a wide light page and a narrow dark one, neither of which may scroll sideways. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  for (const [colorScheme, width] of [
    ['dark', 375],
    ['light', 1280],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const { violations } = await page.evaluate(() =>
      globalThis.axe.run({ preload: false, resultTypes: ['violations'] }),
    );
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`)),
      [],
    );
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `overflow at ${width}`);
  }
}
