import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { gunzipSync, gzipSync } from 'node:zlib';
import { loadDetector } from '../../dist/core.js';
import * as tiny from '../../dist/tiny.js';
import { launchChromium } from './support/browser.js';
import { serve } from './support/server.js';
import { cases } from './support/texts.js';

const gzipped = readFileSync('models/tiny.isogloss.gz');
const plain = gunzipSync(gzipped);
const TEXT = 'Wo ist der Bahnhof?';

test('loads a profile from each kind of source, gzipped or not', async (t) => {
  const server = await serve({ routes: { '/gzipped': gzipped, '/plain': plain } });
  t.after(server.close);
  for (const source of [
    `${server.url}gzipped`,
    new URL('plain', server.url),
    new Response(gzipped),
    new Blob([plain]),
    gzipped,
  ]) {
    assert.deepEqual((await loadDetector(source)).rank(TEXT), tiny.rank(TEXT));
  }
});

test('takes options, progress and a signal', async () => {
  const reports = [];
  const detector = await loadDetector(gzipped, { only: ['fr'], onProgress: (report) => reports.push(report) });
  assert.equal(detector.detect(TEXT).tag, 'fr');
  assert.deepEqual(reports.at(-1), { loaded: gzipped.length, total: gzipped.length });
  await assert.rejects(loadDetector(gzipped, { signal: AbortSignal.abort() }), { name: 'AbortError' });
  await assert.rejects(loadDetector(gzipped, { only: ['xx'] }), RangeError);
});

test('names what is wrong with a file', async () => {
  const changed = (at) => plain.map((byte, i) => (i === at ? byte + 1 : byte));
  for (const [source, message] of [
    [new Response('gone', { status: 404 }), /404/],
    [new Response('<!doctype html>'), /HTML/],
    [Buffer.from('just some text'), /not an Isogloss profile/],
    [gzipped.subarray(0, 5000), /truncated/],
    [plain.subarray(0, 5000), /truncated/],
    [changed(5000), /altered/],
    [changed(8), /newer format/],
    [readFileSync('models/compositional.lab.gz'), /loadModel/],
    [gzipSync(Buffer.alloc(50e6)), /limit/],
  ]) {
    await assert.rejects(loadDetector(source), { message });
  }
});

test('opens a profile saved in format 1', async () => {
  const detector = await loadDetector('wasm/kernel/profile/testdata/version1.isogloss.gz');
  assert.deepEqual(
    detector.detectMany(['the children', 'die Kinder', 'дети']).map(({ tag }) => tag),
    ['en', 'de', 'ru'],
  );
});

test('takes what the commands cut and learn write', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'isogloss-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const output = join(folder, 'own.isogloss.gz');
  for (const command of ['cut models/standard.isogloss.gz en de ru', 'learn wasm/train/testdata/sentences.tsv']) {
    execFileSync('go', ['run', './scripts/model', ...command.split(' '), '-o', output], { stdio: 'pipe' });
    const detector = await loadDetector(output);
    assert.deepEqual(
      [detector.detect(TEXT).tag, detector.supports('en-GB'), detector.supports('fr')],
      ['de', 'en', undefined],
    );
  }
});

test('learn will not write over a file that is not a profile', () => {
  const path = 'wasm/train/testdata/sentences.tsv';
  const learn = () => execFileSync('go', ['run', './scripts/model', 'learn', path, '-o', path], { stdio: 'pipe' });
  assert.throws(learn, /is not a profile/);
});

test('Chromium gives the results that Node does', async (t) => {
  const server = await serve({ root: '.', routes: { '/': '<!doctype html>' } });
  const browser = await launchChromium();
  t.after(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage();
  await page.goto(server.url);
  const texts = cases.map(({ text }) => text);
  const results = await page.evaluate(async (texts) => {
    const loaded = await (await import('/dist/core.js')).loadDetector('/models/tiny.isogloss.gz');
    return [loaded, await import('/dist/tiny.js')].map((detector) => detector.detectMany(texts));
  }, texts);
  assert.deepEqual(results, [tiny.detectMany(texts), tiny.detectMany(texts)]);
});
