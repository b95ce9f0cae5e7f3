import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { describe, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { install, LanguageDetector } from '../../dist/polyfill.js';
import { languageShares } from '../src/polyfill/shares.ts';

const GERMAN = 'Alle Menschen sind frei und gleich an Würde und Rechten geboren.';
const RUSSIAN = 'Все люди рождаются свободными и равными в своем достоинстве и правах.';
const reason = new Error('stop');
const isReason = (error) => error === reason;
const tagsOf = (results) => results.map(({ detectedLanguage }) => detectedLanguage);
const create = (expectedInputLanguages) => LanguageDetector.create({ expectedInputLanguages });
const availability = (expectedInputLanguages) => LanguageDetector.availability({ expectedInputLanguages });
const onProgress = (listener) => (monitor) => monitor.addEventListener('downloadprogress', listener);

describe('install', () => {
  /** Runs a script in a new process that lists the package's files as it loads them. */
  const runAlone = (script) =>
    execFileSync(
      process.execPath,
      [
        '-e',
        `
      const { install, LanguageDetector } = require('./polyfill.cjs');
      const loaded = () => Object.keys(require.cache).map((file) => path.basename(file)).join();
      (async () => { ${script} })();`,
      ],
      { cwd: fileURLToPath(new URL('../../dist', import.meta.url)), encoding: 'utf8' },
    );

  test('defines the global only where there is none', (t) => {
    t.after(() => delete globalThis.LanguageDetector);
    assert.equal(globalThis.LanguageDetector, undefined);
    assert.equal(install(), true);
    assert.equal(globalThis.LanguageDetector, LanguageDetector);
    const native = class {};
    globalThis.LanguageDetector = native;
    assert.equal(install(), false);
    assert.equal(globalThis.LanguageDetector, native);
  });

  test('leaves the standard model unloaded until first use', () => {
    const output = runAlone(
      'install(); console.log(loaded()); await LanguageDetector.create(); console.log(loaded());',
    );
    assert.equal(output, 'polyfill.cjs\npolyfill.cjs,index.cjs\n');
  });

  test('takes another detector in place of the standard model', () => {
    const output = runAlone(`
      install({ detector: require('./tiny.cjs') });
      const [best] = await (await LanguageDetector.create()).detect('${GERMAN}');
      console.log(best.detectedLanguage, loaded());`);
    assert.equal(output, 'de polyfill.cjs,tiny.cjs\n');
  });
});

describe('expected languages', () => {
  test('are canonicalised, deduplicated, fitted and frozen', async () => {
    const { expectedInputLanguages } = await create(['de-CH', 'EN', 'iw', 'de', 'en-us', 'zh-TW']);
    assert.deepEqual(expectedInputLanguages, ['de', 'en', 'he', 'zh-Hant']);
    assert.ok(Object.isFrozen(expectedInputLanguages));
  });

  test('are null when none was given', async () => {
    for (const tags of [undefined, []]) assert.equal((await create(tags)).expectedInputLanguages, null);
  });

  test('are available when supported', async () => {
    assert.equal(await LanguageDetector.availability(), 'available');
    assert.equal(await availability(['en', 'de-CH']), 'available');
  });

  test('are unavailable, and refused by create, when one is not supported', async () => {
    assert.equal(await availability(['en', 'qqq']), 'unavailable');
    await assert.rejects(
      create(['en', 'qqq']),
      (error) => error instanceof DOMException && error.name === 'NotSupportedError',
    );
  });

  test('reject when malformed', async () => {
    for (const call of [create, availability]) {
      for (const tag of ['e', 'en_US', 'en-Latn-Cyrl', '']) await assert.rejects(call([tag]), RangeError);
      await assert.rejects(call('en'), TypeError);
    }
  });

  test('are no filter', async () => {
    assert.deepEqual(tagsOf(await (await create(['en'])).detect(GERMAN)), ['de', 'und']);
  });
});

describe('create', () => {
  test('is the only constructor', () => assert.throws(() => new LanguageDetector(), TypeError));

  test('calls monitor at once, then reports progress from 0 to 1', async () => {
    const events = [];
    let monitor;
    const created = LanguageDetector.create({
      monitor: (given) => {
        monitor = given;
      },
    });
    monitor.addEventListener('downloadprogress', ({ loaded, total }) => events.push([loaded, total]));
    monitor.ondownloadprogress = ({ lengthComputable }) => events.push(lengthComputable);
    await created;
    assert.deepEqual(events, [true, [0, 1], true, [1, 1]]);
  });

  test('rejects with what monitor throws', async () => {
    await assert.rejects(
      LanguageDetector.create({
        monitor() {
          throw reason;
        },
      }),
      isReason,
    );
  });

  test('rejects when aborted before it or just after it is called', async () => {
    await assert.rejects(LanguageDetector.create({ signal: AbortSignal.abort(reason) }), isReason);
    const controller = new AbortController();
    const created = LanguageDetector.create({ signal: controller.signal });
    controller.abort(reason);
    await assert.rejects(created, isReason);
  });

  test('rejects when aborted just after either event, and fires no more', async () => {
    for (const last of [0, 1]) {
      const controller = new AbortController();
      const seen = [];
      const monitor = onProgress(async ({ loaded }) => {
        seen.push(loaded);
        for (let turn = 0; turn < 20; turn++) await undefined;
        if (loaded === last) controller.abort(reason);
      });
      await assert.rejects(LanguageDetector.create({ signal: controller.signal, monitor }), isReason);
      assert.equal(seen.at(-1), last);
    }
  });

  test('lets a later abort destroy the detector', async () => {
    const controller = new AbortController();
    const detector = await LanguageDetector.create({ signal: controller.signal });
    const pending = detector.detect(GERMAN);
    controller.abort(reason);
    await assert.rejects(pending, isReason);
    await assert.rejects(detector.measureInputUsage(GERMAN), isReason);
  });
});

describe('a detector', () => {
  test('gives only und, in full, for text with no language', async () => {
    const detector = await create();
    for (const text of ['', ' ', '12345 :-)']) {
      assert.deepEqual(await detector.detect(text), [{ detectedLanguage: 'und', confidence: 1 }]);
    }
  });

  test('converts input to a string, and rejects what cannot be', async () => {
    const detector = await create();
    assert.deepEqual(await detector.detect({ toString: () => GERMAN }), await detector.detect(GERMAN));
    assert.deepEqual(await detector.detect(null), await detector.detect('null'));
    await assert.rejects(detector.detect(Symbol()), TypeError);
  });

  test('gives each language of mixed text its share', async () => {
    const text = `${RUSSIAN} ${RUSSIAN} ${GERMAN}`;
    const results = await (await create()).detect(text);
    assert.deepEqual(tagsOf(results).slice(0, 2), ['ru', 'de']);
    assert.ok(Math.abs(results[1].confidence - GERMAN.length / text.length) < 0.03);
  });

  test('keeps the rules of the list on every short piece of a text', async () => {
    const detector = await create();
    const text = `${GERMAN} 42 ${RUSSIAN} 駅はどこですか \ud800`;
    for (let start = 0; start < text.length; start += 3) {
      for (const length of [1, 4, 9, 30, 200]) {
        const results = await detector.detect(text.slice(start, start + length));
        const values = results.map(({ confidence }) => confidence);
        const sum = (count) => values.slice(0, count).reduce((a, b) => a + b, 0);
        assert.equal(tagsOf(results).indexOf('und'), results.length - 1);
        assert.deepEqual(
          values,
          values.toSorted((a, b) => b - a),
        );
        assert.ok(values.at(-1) > 0 && values.at(-2) !== values.at(-1) && sum() <= 1 && sum(-2) < 0.99);
      }
    }
  });

  test('takes a text past the limit of segment', async () => {
    const text = `${GERMAN} `.repeat(100).padEnd(10_000_001);
    assert.equal(tagsOf(await (await create()).detect(text)).at(-1), 'und');
  });

  test('has no quota, so uses none', async () => {
    const detector = await create();
    assert.equal(detector.inputQuota, Infinity);
    assert.equal(await detector.measureInputUsage(GERMAN), 0);
  });

  test('rejects a call whose signal aborts, and answers the next', async () => {
    const detector = await create();
    for (const method of ['detect', 'measureInputUsage']) {
      const controller = new AbortController();
      const pending = detector[method](GERMAN, { signal: controller.signal });
      controller.abort(reason);
      await assert.rejects(pending, isReason);
      await assert.rejects(detector[method](GERMAN, { signal: controller.signal }), isReason);
    }
    assert.equal(tagsOf(await detector.detect(GERMAN))[0], 'de');
  });

  test('rejects pending and later calls once destroyed', async () => {
    const detector = await create();
    const calls = [detector.detect(GERMAN), detector.measureInputUsage(GERMAN)];
    detector.destroy();
    calls.push(detector.detect(GERMAN), detector.measureInputUsage(GERMAN));
    await Promise.all(calls.map((call) => assert.rejects(call, { name: 'AbortError' })));
  });
});

describe('the result list', () => {
  /** The list for one span with these probabilities, rounded. */
  function listFor(probabilities) {
    const guesses = Object.entries(probabilities).map(([tag, confidence]) => ({ tag, confidence }));
    const model = { segment: () => [{ start: 0, end: 4, ...guesses[0] }], rank: () => guesses };
    return languageShares(model, 'text').map((result) => `${result.detectedLanguage} ${result.confidence.toFixed(3)}`);
  }

  test('stops before a value that does not exceed the unknown share', () => {
    assert.deepEqual(listFor({ en: 0.5, de: 0.3, fr: 0.1 }), ['en 0.500', 'de 0.300', 'und 0.100']);
  });

  test('stops once the sum reaches 0.99', () => {
    assert.deepEqual(listFor({ en: 0.9, de: 0.092, fr: 0.007 }), ['en 0.900', 'de 0.092', 'und 0.001']);
  });

  test('leaves und above 0 and the total at 1 when the probabilities sum to 1 or more', () => {
    for (const confidence of [1, 1.0000001]) {
      const [best, unknown] = languageShares({ segment: () => [{ start: 0, end: 3, tag: 'en', confidence }] }, 'the');
      assert.ok(unknown.confidence > 0);
      assert.equal(best.confidence + unknown.confidence, 1);
    }
  });
});
