// Times isogloss/lab in dist/, for the tables of docs/lab.md.
// Usage: node --import tsx scripts/bench/lab.ts CORPUS [page] [scale] [detect]

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Lab from 'isogloss/lab';
import { METHODS } from '../../web/src/constants.ts';
import { displayName, FAST_PEERS, ROOT } from './contenders.ts';
import { figure, publish, ratio, type Table } from './figures.ts';
import { run } from './hosts/measure.ts';
import { Corpus } from './texts.ts';

const [folder, ...chosen] = process.argv.slice(2);
const corpus = new Corpus(folder);
const load = (path: string) => import(pathToFileURL(join(ROOT, path)).href);
const lab: typeof Lab = await load('dist/lab.js');
const LABELS = ['de', 'en', 'es', 'fi', 'fr', 'it', 'nl', 'pl', 'ru', 'tr'];

/** Each label's sentences from one place up to another. */
function samples(from: number, to: number): Lab.Sample[] {
  const rows = corpus.sets['lingua-sentences'];
  return LABELS.flatMap((label) => rows.filter((row) => row.label.startsWith(`${label}-`)).slice(from, to));
}

/** Microseconds a call of each function, timed by turns. */
async function compare(texts: string[], calls: ((text: string) => unknown)[]): Promise<number[]> {
  Object.assign(globalThis, { calls });
  const functions = calls.map((_, i) => ({
    url: `data:text/javascript,export const detect = calls[${i}]; // ${Math.random()}`,
    call: 'detect',
  }));
  const host = { read: async () => new Uint8Array(), memory: async () => 0 };
  return ((await run({ comparisons: [{ texts, functions }] }, host)) as number[][])[0];
}

async function detect(): Promise<Table> {
  const model = await lab.loadModel(join(ROOT, 'models/unilid.lab.gz'));
  const peers = await Promise.all(FAST_PEERS.map((peer) => load(`scripts/bench/contenders/${peer}.ts`)));
  const rows = [];
  for (const kind of ['sentences', 'queries'] as const) {
    const [own, ...others] = await compare(corpus.texts(kind), [model.detect, ...peers.map((peer) => peer.detect)]);
    rows.push([kind, ...[own, ...others].map(figure), ratio(Math.min(...others) / own)]);
  }
  return [['µs a call', `UniLID, ${model.labels.length} labels`, ...FAST_PEERS.map(displayName), 'Lead'], ...rows];
}

async function scale(): Promise<Table> {
  const texts = samples(400, 450).map(({ text }) => text);
  const long = texts.map((_, i) => texts.slice(i - (i % 10), i - (i % 10) + 10).join(' '));
  const rows = [];
  for (const method of METHODS) {
    const cells: string[] = [];
    let model = await lab.train(samples(0, 40), { method }); // warms up
    for (const data of [samples(0, 40), samples(0, 400)]) {
      let best = Infinity;
      for (let turn = 0; turn < 3; turn++) {
        const began = performance.now();
        model = await lab.train(data, { method });
        best = Math.min(best, performance.now() - began);
      }
      cells.push(figure(best));
    }
    for (const inputs of [texts, long]) cells.push(figure((await compare(inputs, [model.detect]))[0]));
    rows.push([`\`${method}\``, ...cells]);
  }
  return [['Method', 'Train on 400, ms', 'On 4,000, ms', 'Detect a sentence, µs', 'Ten in one text, µs'], ...rows];
}

/** Runs in the page. A chain of messages finds the longest time for which the thread was held. */
const IN_PAGE = `async (samples) => {
  const lab = await import('/lab.js');
  const watch = async (name, job) => {
    let last = performance.now(), longest = 0;
    const began = last, { port1, port2 } = new MessageChannel();
    const tick = () => { longest = Math.max(longest, performance.now() - last); last = performance.now(); };
    port1.onmessage = () => { tick(); port2.postMessage(0); };
    port2.postMessage(0);
    await job();
    tick();
    port1.close();
    return [name, performance.now() - began, longest];
  };
  let model;
  const file = new Blob(['text,id\\n', ...Array.from({ length: 1e5 }, (_, i) => '"' + samples[i % 1000].text.replaceAll('"', '""') + '",' + i + '\\n')]);
  const values = Array(1e5).fill('de');
  return [
    await watch('Start, and train on 10 labels × 100 sentences', () => lab.train(samples)),
    await watch('Cross-validate the same', () => lab.crossValidate(samples)),
    await watch('Train the SVM on the same', () => lab.train(samples, { method: 'svm' })),
    await watch('Load the ready UniLID model', async () => { model = await lab.loadModel('/unilid.lab.gz'); }),
    await watch('Add a label to it', () => model.add(samples.slice(0, 100).map(({ text }) => ({ label: 'new', text })))),
    await watch('Save it', () => model.save()),
    await watch('Read a CSV file of 100,000 sentences', () => lab.readTable(file)),
    await watch('Write it with one more column', () => lab.writeTable(file, [{ name: 'language', values }])),
  ];
}`;

async function page(): Promise<Table> {
  const routes = {
    '/index.html': '<!doctype html><title>Benchmark</title>',
    '/lab.js': readFileSync(join(ROOT, 'dist/lab.js')),
    '/unilid.lab.gz': readFileSync(join(ROOT, 'models/unilid.lab.gz')),
  };
  const server = await (await load('web/test/support/server.js')).serve({ routes });
  const browser = await (await load('web/test/support/browser.js')).launchChromium();
  try {
    const tab = await browser.newPage();
    await tab.goto(`${server.url}index.html`);
    const jobs: [string, number, number][] = await tab.evaluate(`(${IN_PAGE})(${JSON.stringify(samples(0, 100))})`);
    const rows = jobs.map(([name, ...times]) => [name, ...times.map((time) => time.toFixed())]);
    return [['In Chromium', 'Time, ms', 'Longest block, ms'], ...rows];
  } finally {
    await browser.close();
    server.close();
  }
}

// The peers come last, since their large heaps make every later garbage collection slow.
for (const [name, suite] of Object.entries({ page, scale, detect })) {
  if (chosen.length === 0 || chosen.includes(name)) publish({ [`lab-${name}`]: await suite() });
}
