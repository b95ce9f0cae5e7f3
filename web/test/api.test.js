import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { describe, test } from 'node:test';
import { createDetector, detect, detectMany, explain, languages, rank, segment, supports } from '../../dist/index.js';
import { paragraphs } from './support/texts.js';

const GERMAN = 'Wir treffen uns morgen früh am Bahnhof und fahren dann zusammen weiter.';
const UND = { tag: 'und', language: 'und', script: 'Zzzz', confidence: 0, reliable: false };
const tagsOf = (results) => results.map(({ tag }) => tag);

describe('detect', () => {
  test('gives a plain result', () => {
    const { confidence, ...rest } = detect('Wo ist der Bahnhof?');
    assert.deepEqual(rest, { tag: 'de', language: 'de', script: 'Latn', reliable: true });
    assert.ok(confidence > 0.95 && confidence < 1);
    const { tag, language, script } = detect('請問這附近有沒有郵局');
    assert.deepEqual([tag, language, script], ['zh-Hant', 'zh', 'Hant']);
  });

  test('gives und for text with no language', () => {
    for (const text of ['', ' \n', '12345 :-)', '\0', '\ud800', '🎉', '<br/>', 'ꦲꦏ꧀ꦱꦫ'])
      assert.deepEqual(detect(text), UND);
  });

  test('refuses anything but a string, and then works', () => {
    for (const call of [detect, rank, segment, explain, supports]) {
      for (const value of [undefined, null, 5, ['a'], new String('a')]) assert.throws(() => call(value), TypeError);
    }
    assert.equal(detect(GERMAN).tag, 'de');
  });

  test('works in map, and detectMany on any iterable but a string', () => {
    const texts = [GERMAN, 'Where is the station?', ''];
    assert.deepEqual(tagsOf(texts.map(detect)), ['de', 'en', 'und']);
    assert.deepEqual(detectMany(new Set(texts).values()), texts.map(detect));
    for (const value of ['text', 5, undefined, [5]]) assert.throws(() => detectMany(value), TypeError);
    assert.throws(() => detectMany([], { only: ['xx'] }), RangeError);
  });

  test('reads all parts of a very long text', () => {
    assert.equal(detect(`Table of contents. ${`${GERMAN} `.repeat(700_000)}`).tag, 'de');
    assert.equal(detect(`${'The first part is in English. '.repeat(300)}${`${GERMAN} `.repeat(3000)}`).tag, 'de');
  });

  test('never gives a label for text with none of its script', () => {
    assert.deepEqual(tagsOf(rank('ありがとう', { top: Infinity })), ['ja']);
    assert.deepEqual(detect('ありがとう', { only: ['zh'] }), UND);
    assert.ok(rank('hello', { top: Infinity }).every(({ script }) => script === 'Latn'));
  });

  test('does not trust a lone letter, or a face', () => {
    assert.deepEqual(
      ['π', '10 µm, 5 Ω', '네'].map((text) => detect(text).reliable),
      [false, false, true],
    );
    assert.equal(detect('no idea ¯\\_(ツ)_/¯').script, 'Latn');
  });

  test('does no work at import, and sets no global', () => {
    const script = `
      const before = Object.keys(globalThis).join();
      const { Module } = WebAssembly;
      let compiled = 0;
      WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => (compiled++, new Module(bytes)) });
      const { detect } = require('./dist/index.cjs');
      console.log(compiled, detect('Where is the station?').tag, compiled, before === Object.keys(globalThis).join());`;
    assert.equal(execFileSync(process.execPath, ['-e', script], { encoding: 'utf8' }), '0 en 1 true\n');
  });
});

describe('options', () => {
  test('only and exclude take tags as people have them', () => {
    assert.deepEqual(tagsOf(rank('hotel', { only: ['EN-us', 'pt_BR', 'fra', 'no'], top: 9 })).sort(), [
      'en',
      'fr',
      'nb',
      'nn',
      'pt',
    ]);
    assert.equal(detect('请问邮局在哪里', { only: ['zh-TW'] }).tag, 'zh-Hant');
    assert.notEqual(detect(GERMAN, { exclude: ['de-AT'] }).tag, 'de');
  });

  test('text in a language ruled out is never reliable, and in a script ruled out is und', () => {
    for (const options of [{ only: ['en'] }, { only: ['nl', 'fr'], prior: 'uniform' }, { exclude: ['de'] }]) {
      const { tag, reliable } = detect(GERMAN, options);
      assert.ok(tag !== 'und' && tag !== 'de' && !reliable);
    }
    assert.deepEqual(detect('Где находится ближайший вокзал, OK?', { only: ['en', 'de'] }), UND);
  });

  test('prefer settles doubt and yields to evidence', () => {
    for (const tag of ['es', 'pt', 'it']) assert.equal(detect('casa', { prefer: ['xx', `${tag}-CH`] }).tag, tag);
    assert.equal(detect(GERMAN, { prefer: ['nl', 'en'] }).tag, 'de');
  });

  test('a uniform prior takes the advantage of popular languages away', () => {
    const english = (prior) => rank('no', { prior, top: Infinity }).find(({ tag }) => tag === 'en').confidence;
    assert.ok(english('uniform') < english('popular') / 2);
    assert.deepEqual(detect('no', { prior: 'popular' }), detect('no'));
  });

  test('wrong options name what is wrong, and leave nothing behind', () => {
    for (const [options, name, message] of [
      [{ only: ['en', 'klingon'] }, 'RangeError', /klingon/],
      [{ exclude: ['en-Cyrl'] }, 'RangeError', /en-Cyrl/],
      [{ only: ['\ud800'.repeat(9000)] }, 'RangeError', /only/],
      [{ only: [] }, 'RangeError', /only/],
      [{ only: ['en'], exclude: ['eng'] }, 'RangeError', /exclude/],
      [{ prior: 'flat' }, 'RangeError', /flat/],
      [{ only: 'en' }, 'TypeError', /only/],
      [{ prefer: [1] }, 'TypeError', /prefer/],
      [['en'], 'TypeError', /options/],
    ]) {
      assert.throws(() => detect(GERMAN, options), { name, message });
      assert.throws(() => createDetector(options), { name, message });
      assert.equal(detect(GERMAN, { prefer: ['fr'] }).tag, 'de');
    }
    for (const top of [0, -1, 1.5, Number.NaN, '3']) assert.throws(() => rank(GERMAN, { top }), RangeError);
  });

  test('a changed array is seen by detect, but not by a detector made earlier', () => {
    const only = ['en'];
    const detector = createDetector({ only, top: 1 });
    assert.equal(detect('hotel', { only }).tag, 'en');
    only[0] = 'fr';
    assert.equal(detect('hotel', { only }).tag, 'fr');
    assert.equal(detector.detect('hotel').tag, 'en');
    assert.deepEqual(tagsOf(detector.rank('hotel', { only: ['it', 'fi'] })), ['it']);
    assert.equal(detector.createDetector({ prior: 'uniform' }).detect('hotel').tag, 'en');
  });
});

describe('segment', () => {
  const pieces = (text, options) => segment(text, options).map(({ start, end, tag }) => [tag, text.slice(start, end)]);

  test('cuts where the language changes', () => {
    const parts = [
      ['en', 'We reached the hotel late and went to bed. '],
      ['de', `„${GERMAN}“ `],
      ['ja', '明日の朝、駅で会いましょう。'],
      ['ru', 'Завтра утром мы поедем дальше.'],
    ];
    assert.deepEqual(pieces(parts.map(([, text]) => text).join('')), parts);
  });

  test('leaves names where they are', () => {
    assert.deepEqual(tagsOf(segment('Купил новый MacBook Pro, очень доволен')), ['ru']);
  });

  test('gives und where there is no language, or no candidate', () => {
    assert.deepEqual(segment(''), []);
    assert.deepEqual(segment('12 :-)'), [{ start: 0, end: 6, ...UND }]);
    assert.deepEqual(tagsOf(segment(`${GERMAN} Завтра утром мы поедем дальше.`, { only: ['de'] })), ['de', 'und']);
  });

  test('finds the same cuts in a text of many blocks', () => {
    const parts = ['eng', 'fra', 'rus', 'fin', 'eng', 'hun'].map((code) => `${paragraphs(code).join(' ')} `);
    assert.deepEqual(
      pieces(parts.join('')).map(([tag, text]) => [tag, text.length]),
      ['en', 'fr', 'ru', 'fi', 'en', 'hu'].map((tag, i) => [tag, parts[i].length]),
    );
  });

  test('refuses a text over its limit', () => {
    assert.throws(() => segment('a'.repeat(10_000_001)), { name: 'RangeError', message: /10000000/ });
  });
});

describe('explain', () => {
  test('points at the word that decides', () => {
    const text = '<b>taxi</b> schön';
    const { result, evidence } = explain(text, { only: ['de', 'en'] });
    assert.equal(result.tag, 'de');
    assert.deepEqual(
      evidence.map(({ start, end }) => text.slice(start, end)),
      ['taxi', 'schön'],
    );
    assert.ok(evidence[1].weight > 3 * Math.abs(evidence[0].weight));
  });

  test('maps the words of a long text back to it', () => {
    const text = 'morgen '.repeat(9000);
    const { evidence } = explain(text);
    assert.ok(
      evidence.at(-1).end === text.length - 1 &&
        evidence.every(({ start, end }) => text.slice(start, end) === 'morgen'),
    );
  });

  test('has no runner-up where the script decides', () => {
    assert.deepEqual(explain('καλημέρα'), {
      result: detect('καλημέρα'),
      runnerUp: null,
      lead: 0,
      base: 0,
      evidence: [],
    });
  });
});

describe('languages', () => {
  test('describes each label with a canonical tag', () => {
    const all = languages();
    assert.ok(all.length >= 300);
    assert.equal(new Set(tagsOf(all)).size, all.length);
    for (const { tag, language, iso6393, name } of all) {
      assert.deepEqual(
        [Intl.getCanonicalLocales(tag)[0], new Intl.Locale(tag).language, supports(tag)],
        [tag, language, tag],
      );
      assert.ok(/^[a-z]{3}$/.test(iso6393) && name, tag);
    }
    assert.deepEqual(
      all.find(({ tag }) => tag === 'he'),
      { tag: 'he', language: 'he', script: 'Hebr', iso6393: 'heb', name: 'Hebrew', nativeName: 'עברית', dir: 'rtl' },
    );
  });

  test('supports gives the tag for a locale', () => {
    assert.deepEqual(['pt-BR', 'zh-HK', 'no', 'iw', 'sr-Latn-RS', 'tlh', ''].map(supports), [
      'pt',
      'zh-Hant',
      'nb',
      'he',
      'sr-Latn',
      undefined,
      undefined,
    ]);
  });
});
