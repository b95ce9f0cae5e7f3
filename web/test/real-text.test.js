// What people type and paste. The texts were written for these tests, and are model-labelled.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import * as standard from '../../dist/index.js';
import * as large from '../../dist/large.js';
import { paragraphs } from './support/texts.js';

const { detect, explain, rank, segment } = standard;
const [english, german, spanish, italian] = ['eng', 'deu_1996', 'spa', 'ita'].map(paragraphs);
const GERMAN = 'Wir treffen uns morgen früh vor dem alten Rathaus.';
const ITALIAN = 'Domani mattina ci vediamo davanti al vecchio comune.';

function check(name, cases) {
  test(name, () => {
    for (const model of [standard, large])
      for (const [text, language] of cases) assert.equal(model.detect(text).language, language, text.slice(-200));
  });
}

function checkUnreliable(name, texts) {
  test(name, () => {
    for (const model of [standard, large]) for (const text of texts) assert.ok(!model.detect(text).reliable, text);
  });
}

const spansOf = (text) => segment(text).map(({ start, end, language }) => [language, text.slice(start, end).trim()]);

describe('words', () => {
  check('a name or a borrowed word does not outvote the rest', [
    ['Thanks a lot, Grzegorz Wzorcowski!', 'en'],
    ['Danke für alles, Nguyễn Thị Mẫu', 'de'],
    ['we should order the żurek tonight', 'en'],
  ]);

  check('a sentence that quotes another script keeps its language', [
    ['What does 안녕히 mean?', 'en'],
    ['Wie spricht man достопримечательность aus?', 'de'],
    ['怎么安装 Docker Desktop for Windows', 'zh'],
    ['Как настроить reverse proxy server', 'ru'],
  ]);

  test('rank and prefer reach across scripts', () => {
    assert.ok(rank('What does 안녕히 mean?', { top: Infinity }).some(({ tag }) => tag === 'ko'));
    for (const tag of ['en', 'ru']) assert.equal(detect('Good morning. Доброе утро.', { prefer: [tag] }).tag, tag);
  });

  test('saying a word again adds no evidence', () => {
    for (const word of ['ok', 'bueno', 'да']) assert.deepEqual(rank(`${word} `.repeat(20)), rank(word));
  });

  checkUnreliable('laughter, faces, garbled text and lists of names are not reliable', [
    'kikikikiki',
    'jajajajaja hahahaha',
    '(ಠ‿ಠ)',
    new TextDecoder('windows-1252').decode(Buffer.from('Привет, как дела?')),
    encodeURIComponent('Привет, как дела?'),
    'Wrocław Gdańsk Szczecin Białystok',
    'Hi Grzegorz Wzorcowski',
  ]);

  checkUnreliable('two equal halves are not reliable', [
    `${GERMAN} ${ITALIAN}`,
    `${GERMAN} Завтра утром встречаемся у старой ратуши в центре.`,
    `${german.slice(0, 12).join(' ').slice(0, 1500)} ${italian.slice(0, 12).join(' ').slice(0, 1500)}`,
  ]);

  check('the main language is that of most of the text', [
    [`${GERMAN} ${italian.slice(0, 3).join(' ')}`, 'it'],
    [`${GERMAN} `.repeat(5) + `${ITALIAN} `.repeat(60), 'it'],
  ]);
});

describe('markup', () => {
  const script = (length) =>
    `<script>${'if (items.length > 0) { showTheNextPage("Please wait here"); }\n'.repeat(length / 64)}</script>`;
  const page = (length) =>
    `<!doctype html><html lang="en"><head>${script(length)}</head><body><p>${spanish[2]}</p></body></html>`;

  check('only the prose is read, at any size', [
    [page(1000), 'es'],
    [page(100_000), 'es'],
    [page(4_000_000), 'es'],
    [`${GERMAN}\n~~~\n${english.join('\n')}\n~~~`, 'de'],
    [`{${GERMAN}} `.repeat(500), 'de'],
  ]);

  check('a reply outweighs what it quotes, but a quotation alone is read', [
    [`${ITALIAN}\n\n> ${english.slice(0, 3).join('\n> ')}`, 'it'],
    [`${ITALIAN}\n\n> ${english.concat(english).join('\n> ')}`, 'it'],
    [`> ${GERMAN}`, 'de'],
  ]);

  test('segment and explain skip it too, across blocks', () => {
    const text = page(100_000);
    assert.deepEqual(
      segment(text).map(({ tag }) => tag),
      ['es'],
    );
    const words = explain(text).evidence.map(({ start, end }) => text.slice(start, end));
    assert.deepEqual(words, spanish[2].match(/\p{L}+/gu));
  });
});

describe('one scoring', () => {
  test('the weights of a long text are the lead, and belong to the words that earn them', () => {
    const text = german.join(' ').repeat(2);
    const { lead, base, evidence } = explain(text);
    assert.ok(Math.abs(base) < 10 && lead > 20);
    assert.ok(Math.abs(evidence.reduce((sum, { weight }) => sum + weight, base) - lead) < 1e-6);
    assert.ok(new Set(evidence.map(({ weight }) => weight)).size > 30 && evidence.some(({ weight }) => weight === 0));
  });

  test('a span has the confidence that detect gives its text', () => {
    for (const text of ['hotel bar', GERMAN, `${'hotel '.repeat(3000)}${GERMAN}`]) {
      const [{ start, end, ...result }] = segment(text).slice(-1);
      assert.deepEqual(result, detect(text.slice(start, end)));
    }
  });

  test('segment cuts at a change of script, but not for a brand', () => {
    assert.deepEqual(spansOf('Good morning صباح الخير Bonjour à tous'), [
      ['en', 'Good morning'],
      ['ar', 'صباح الخير'],
      ['fr', 'Bonjour à tous'],
    ]);
    assert.equal(segment('昨日Nintendo Switchを買いました').length, 1);
  });

  test('segment finds a short switch', () => {
    assert.deepEqual(spansOf('Mañana tengo una reunión muy importante, wish me luck, y después vamos a comer'), [
      ['es', 'Mañana tengo una reunión muy importante,'],
      ['en', 'wish me luck,'],
      ['es', 'y después vamos a comer'],
    ]);
  });
});
