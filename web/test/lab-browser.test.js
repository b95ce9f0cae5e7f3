import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { loadModel } from '../../dist/lab.js';
import { launchChromium } from './support/browser.js';
import { READY, ROOT, samples } from './support/lab.js';
import { serve } from './support/server.js';

const WORKER = `import { train } from '/dist/lab.js';
onmessage = async ({ data }) => postMessage((await train(data)).detect('the right to work').tag);`;

let browser;
let server;
let page;

before(async () => {
  server = await serve({
    root: ROOT,
    routes: { '/page.html': '<!doctype html><title>Lab</title>', '/worker.js': WORKER },
    headers: { 'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" },
  });
  browser = await launchChromium();
  page = await browser.newPage();
  await page.goto(`${server.url}page.html`);
});

after(async () => {
  await browser?.close();
  server?.close();
});

test('a page trains while its timers run, can abort from one, and keeps its globals', async () => {
  const outcome = await page.evaluate(
    async (data) => {
      const globals = Object.getOwnPropertyNames(globalThis);
      const { train, crossValidate } = await import('/dist/lab.js');
      const stages = new Set();
      const model = await train(data, { onProgress: ({ stage }) => stages.add(stage) });

      // Only a job that yields lets this timer fire before it ends.
      const controller = new AbortController();
      const onProgress = () => setTimeout(() => controller.abort());
      const aborted = await crossValidate(data, { folds: 20, signal: controller.signal, onProgress }).catch(
        ({ name }) => name,
      );
      return {
        stages: [...stages],
        aborted,
        tag: model.detect('Wo ist der Bahnhof?').tag,
        added: Object.getOwnPropertyNames(globalThis).filter((name) => !globals.includes(name)),
        file: [...(await model.save())],
        explanation: model.explain('de la'),
      };
    },
    samples(0, 40),
  );
  assert.ok(outcome.stages.includes('learning the vocabulary'));
  assert.deepEqual([outcome.aborted, outcome.tag, outcome.added], ['AbortError', 'de', []]);
  assert.deepEqual((await loadModel(Uint8Array.from(outcome.file))).explain('de la'), outcome.explanation);
});

test('the ready models answer in a page as they do in Node', async () => {
  const texts = samples(0, 5).map(({ text }) => text.slice(0, 12));
  for (const method of READY) {
    const path = `models/${method}.lab.gz`;
    const inPage = await page.evaluate(
      async ([path, texts]) => (await (await import('/dist/lab.js')).loadModel(`/${path}`)).detectMany(texts),
      [path, texts],
    );
    assert.deepEqual(inPage, (await loadModel(ROOT + path)).detectMany(texts));
  }
});

test('the lab runs in a worker', async () => {
  const tag = await page.evaluate(
    (data) =>
      new Promise((resolve, reject) => {
        const worker = new Worker('/worker.js', { type: 'module' });
        worker.onmessage = (event) => resolve(event.data);
        worker.onerror = reject;
        worker.postMessage(data);
      }),
    samples(0, 10),
  );
  assert.equal(tag, 'en');
});
