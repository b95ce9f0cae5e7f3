import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { createDetector, detect, explain, languages, rank, segment } from '../../dist/index.js';
import * as tiny from '../../dist/tiny.js';
import { declarationCodes, paragraphs, seeded, strangeText } from './support/texts.js';

const real = declarationCodes.flatMap((code) => paragraphs(code).slice(0, 1));
const tags = languages().map(({ tag }) => tag);

/** Checks a property of strange texts, real ones, and a few of several blocks. */
function forAll(name, check) {
  test(name, () => {
    const random = seeded(name.length);
    for (let i = 0; i < 1500; i++) {
      const text =
        i % 3
          ? strangeText(random, i % 100 === 1 ? 9000 : undefined)
          : real[random(real.length)].slice(0, 1 + random(90));
      try {
        check(text, random);
      } catch (error) {
        error.message += `\nfor ${JSON.stringify(text.slice(0, 300))}`;
        throw error;
      }
    }
  });
}

forAll('any string gives a result, and the same one again', (text) => {
  const result = detect(text);
  assert.ok(
    result.tag === 'und'
      ? result.confidence === 0
      : tags.includes(result.tag) && result.confidence > 0 && result.confidence < 1,
  );
  detect('something else entirely');
  assert.deepEqual(detect(text), result);
});

forAll('rank agrees with detect, falls, and sums to at most 1', (text) => {
  const results = rank(text, { top: Infinity });
  assert.deepEqual(results[0], detect(text));
  assert.deepEqual(results.slice(0, 5), rank(text));
  assert.ok(results.every(({ confidence }, i) => i === 0 || confidence <= results[i - 1].confidence));
  assert.ok(results.reduce((sum, { confidence }) => sum + confidence, 0) <= 1);
  assert.equal(new Set(results.map(({ tag }) => tag)).size, results.length);
});

test('the probabilities of close relatives sum to at most 1', () => {
  for (const text of ['mkd', 'srp_cyrl', 'bul'].flatMap(paragraphs))
    assert.ok(
      rank(text.slice(0, 40), { top: Infinity }).reduce((sum, { confidence }) => sum + confidence, 0) <= 1,
      text,
    );
});

forAll('spans cover the text and split no surrogate pair', (text) => {
  let at = 0;
  let before;
  for (const { start, end, tag } of segment(text)) {
    assert.ok(start === at && end > start && tag !== before);
    assert.ok(!/^[\ud800-\udbff][\udc00-\udfff]$/.test(text.slice(end - 1, end + 1)));
    [at, before] = [end, tag];
  }
  assert.equal(at, text.length);
});

forAll('the base and the weights sum to the lead', (text, random) => {
  const options = { prefer: [tags[random(tags.length)]] };
  const { result, runnerUp, lead, base, evidence } = explain(text, options);
  assert.deepEqual(runnerUp ? [result, runnerUp] : [result], rank(text, { ...options, top: 2 }));
  assert.ok(Math.abs(evidence.reduce((sum, { weight }) => sum + weight, base) - lead) < 1e-8);
  assert.ok(evidence.every(({ start, end }) => start >= 0 && start < end && end <= text.length));
});

forAll('only and exclude are obeyed', (text, random) => {
  const chosen = languages().filter(() => random(40) === 0);
  const only = ['en', ...chosen.map(({ language }) => language)];
  for (const { language } of [...rank(text, { only }), ...segment(text, { only })])
    assert.ok([...only, 'und'].includes(language));
  for (const { language } of rank(text, { exclude: only })) assert.ok(!only.includes(language));
});

test('equivalent texts agree', () => {
  for (const text of real) {
    const expected = rank(text.normalize('NFC'));
    assert.deepEqual(rank(text.normalize('NFD')), expected, text);
    assert.deepEqual(rank(`<p>${text}</p> https://example.org/a 🎉`), expected, text);
  }
  for (const code of ['vie', 'kor', 'ell_monotonic', 'fra']) {
    const long = paragraphs(code).join('\n').repeat(5);
    assert.equal(detect(long.normalize('NFD')).tag, detect(long.normalize('NFC')).tag);
  }
});

test('detectors never disturb each other', () => {
  const random = seeded(5);
  const latin = tiny
    .languages()
    .filter(({ script, tag, language }) => script === 'Latn' && tag === language && tag !== 'uz');
  const detectors = latin.flatMap(({ tag }) =>
    [createDetector, tiny.createDetector].map((create) => [tag, create({ only: [tag] })]),
  );
  const kept = detect('hotel');
  const copy = { ...kept };
  for (let i = 0; i < 2000; i++) {
    const [tag, detector] = detectors[random(i % 2 ? 6 : detectors.length)];
    assert.equal(detector.detect('hotel').tag, tag);
  }
  assert.deepEqual([kept, detect('hotel')], [copy, copy]);
});

test('memory stays flat over many calls, dropped detectors and a huge text', () => {
  const script = `
    const { detect, segment, createDetector } = require('./dist/index.cjs');
    const { loadDetector } = require('./dist/core.cjs');
    const profile = require('node:zlib').gunzipSync(require('node:fs').readFileSync('models/tiny.isogloss.gz'));
    async function used() {
      for (let i = 0; i < 3; i++) await new Promise((resolve) => setTimeout(resolve, gc(), 20));
      const { heapUsed, external } = process.memoryUsage();
      return heapUsed + external;
    }
    async function work(scale) {
      for (let i = 0; i < 10000 * scale; i++) detect(i % 16 ? 'дом' : 'house');
      for (let i = 0; i < scale; i++) createDetector({ only: ['en', 'de-' + i] }).detect('house');
      for (let i = 0; i < scale; i++) (await loadDetector(profile)).detect('house');
      detect('house '.repeat(9000 * scale));
      segment('house '.repeat(100 * scale));
    }
    work(1).then(used).then(async (before) => console.log((await work(1000).then(used)) - before));`;
  const growth = Number(execFileSync(process.execPath, ['--expose-gc', '-e', script], { encoding: 'utf8' }));
  assert.ok(growth < 2e6, `memory grew by ${growth} bytes`);
});
