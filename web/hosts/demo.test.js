import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { DIST, FRENCH, GERMAN, serveDemo } from '../test/demo/support.js';
import { openInFirefox } from '../test/support/firefox.js';

/** Runs in the page, since Playwright cannot drive a stock Firefox. */
async function drive(german, french) {
  const textOf = (selector) => [...document.querySelectorAll(selector)].map((element) => element.textContent.trim());
  const until = async (selector, text) => {
    while (!textOf(selector)[0].includes(text)) await new Promise((resolve) => setTimeout(resolve, 20));
  };
  const type = (text) => {
    document.querySelector('textarea').focus();
    document.execCommand('insertText', false, text);
  };
  await until('#timing', 'Standard model');
  type(german);
  const [answer] = textOf('[role=status]');
  type(` ${french}`);
  const spans = textOf('#reading .flag');
  document.querySelector('input[value=tiny]').click();
  await until('#timing', 'Tiny model');
  await until('#offline-state', 'works offline');
  return { answer, spans, alerts: textOf('[role=alert]').join('') };
}

test('Detect works in Firefox', { timeout: 240_000 }, async (t) => {
  const { url, routes } = await serveDemo(t, {
    '/demo/': `${readFileSync(`${DIST}demo/index.html`)}<script type="module" src="drive.js"></script>`,
    '/demo/drive.js': `
      const report = await (${drive})(...${JSON.stringify([GERMAN, FRENCH])}).catch(String);
      fetch('/report', { method: 'POST', body: JSON.stringify(report) });`,
  });
  const report = new Promise((resolve) => {
    routes['/report'] = (request, response) => resolve(json(request).finally(() => response.end()));
  });
  t.after(openInFirefox(url));
  assert.deepEqual(await report, { answer: 'German Deutsch de Reliable', spans: ['German', 'French'], alerts: '' });
});
