import assert from 'node:assert/strict';
import { chromium } from 'playwright-core';
import { chromiumOptions } from '../../test/support/browser.js';
import { serve } from '../../test/support/server.js';

/** Serves for the length of a test, and gives the address. */
export async function serveDuring(t, options) {
  const server = await serve(options);
  t.after(server.close);
  return server.url;
}

/** Opens a page in Chromium for the length of a test, which then fails if the page had an uncaught error. */
export async function openPage(t, url, prepare) {
  // An ordinary profile: a private window cannot store a service worker as large as the lab.
  const browser = await chromium.launchPersistentContext('', chromiumOptions());
  const errors = [];
  t.after(async () => {
    await browser.close();
    assert.deepEqual(errors, []);
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => errors.push(error));
  await prepare?.(page);
  await page.goto(url);
  return page;
}

/** The text that a page puts in an element, once it has any. */
export function textOf(page, selector = 'output') {
  return page.locator(`${selector}:not(:empty)`).textContent();
}
