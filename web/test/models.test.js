import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { brotliCompressSync } from 'node:zlib';
import * as standard from '../../dist/index.js';
import * as large from '../../dist/large.js';
import * as romansh from '../../dist/romansh.js';
import * as tiny from '../../dist/tiny.js';
import { cases, paragraphs } from './support/texts.js';

const DECLARATIONS = `ar:arb az:azj_latn be:bel bg:bul bn:ben ca:cat cs:ces da:dan de:deu_1996 el:ell_monotonic en:eng
  es:spa et:est eu:eus fa:pes_1 fi:fin fil:tgl fr:fra gu:guj he:heb hi:hin hu:hun hy:hye id:ind is:isl it:ita ja:jpn ka:kat
  ko:kor lt:lit lv:lav mr:mar nb:nob nl:nld pa:pan pl:pol pt:por_BR ro:ron_2006 ru:rus sk:slk sl:slv sq:als sr:srp_cyrl sv:swe
  sw:swh ta:tam te:tel th:tha tr:tur uk:ukr ur:urd vi:vie yo:yor zh:cmn_hans`
  .split(/\s+/)
  .map((pair) => pair.split(':'));

const share = (items, passes) => (100 * items.filter(passes).length) / items.length;

// Each floor is a little under what the model gets, on text that it was not trained on.
for (const [name, model, shortFloor, wholeFloor, casesFloor] of [
  ['tiny', tiny, 93, 99, 92],
  ['standard', standard, 94.5, 99, 96],
  ['large', large, 95.2, 99, 96],
]) {
  test(`${name} keeps its accuracy`, (t) => {
    const rows = DECLARATIONS.flatMap(([language, code]) => paragraphs(code).map((text) => ({ language, text })));
    const [short, whole] = [16, Infinity].map((length) =>
      share(rows, ({ language, text }) => model.detect(text.slice(0, length)).language === language),
    );
    const missed = cases.filter(({ text, tag }) => model.detect(text).tag !== tag).map(({ kind }) => kind);
    t.diagnostic(`${short.toFixed(1)} on 16 characters, ${whole.toFixed(1)} on paragraphs; missed kinds: ${missed}`);
    assert.ok(short >= shortFloor && whole >= wholeFloor);
    assert.ok(share(cases, ({ kind }) => !missed.includes(kind)) >= casesFloor);
  });
}

test('tiny has every language of ELD and Lingua, and large the labels of standard', () => {
  const peers = 'af am bs cy eo ga hr kk kn ku la lg lo mi mk ml mn ms nn or sn so st tn ts xh zu'.split(' ');
  for (const language of [...peers, ...DECLARATIONS.map(([language]) => language)])
    assert.ok(tiny.supports(language), language);
  assert.deepEqual(large.languages(), standard.languages());
});

test('romansh tells its varieties apart, and other languages from them', () => {
  const rows = ['puter', 'rumgr', 'surmiran', 'sursilv', 'sutsilv', 'vallader'].flatMap((variety) =>
    paragraphs(`roh_${variety}`).map((text) => ({ tag: `rm-${variety}`, result: romansh.detect(text) })),
  );
  assert.ok(share(rows, ({ tag, result }) => result.tag === tag && result.language === 'rm') >= 95);
  const others = DECLARATIONS.flatMap(([, code]) => paragraphs(code));
  assert.ok(share(others, (text) => romansh.detect(text).tag === 'und') >= 99);
  assert.deepEqual(['rm-CH', 'rm-puter', 'de'].map(romansh.supports), ['rm-rumgr', 'rm-puter', undefined]);
});

for (const [entry, budget] of Object.entries({
  core: 30_500,
  tiny: 97_000,
  romansh: 301_000,
  index: 437_000,
  large: 3_000_000,
})) {
  test(`${entry} downloads at most ${budget} bytes`, () => {
    const { length } = brotliCompressSync(readFileSync(`dist/${entry}.js`));
    assert.ok(length <= budget, `it is ${length} bytes`);
  });
}
