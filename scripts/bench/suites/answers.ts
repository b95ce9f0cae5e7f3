// Writes what each peer answers, for `scripts/model report` to score as it scores Isogloss.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ALL_PEERS, moduleOf, type Peer } from '../contenders.ts';
import type { Suite } from '../suite.ts';
import type { Row } from '../texts.ts';
import { downloadSize } from './download.ts';

const SETS = ['lingua-words', 'lingua-pairs', 'lingua-sentences', 'chat', 'flores'];
const SLOW_PEERS: Peer[] = ['franc', 'tinyld', 'lande', 'lingua'];
const SAMPLE = { rowsOfALabel: 100, rowsOfASet: 10_000 };
const NOT_SAMPLED = '-';

/** Answers that Intl does not take to the tag that the peer means. */
const MEANINGS: Record<string, string> = {
  '': 'und',
  no: 'nb',
  zlm: 'ms',
  __label__no: 'nb',
  __label__bh: 'bho',
  __label__als: 'gsw', // Wikipedia's code for Alemannic
  Bokmal: 'nb',
  Nynorsk: 'nn',
  Maori: 'mi',
  Slovene: 'sl',
  Sotho: 'st',
  Tagalog: 'fil',
  Bengali: 'bn',
};

/** Lingua answers with English names. */
function tagsByName(): Record<string, string> {
  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  return Object.fromEntries(codes.map((code) => [names.of(code), code]));
}

function languageOf(answer: string, names: Record<string, string>): string {
  const tag = MEANINGS[answer] ?? names[answer] ?? answer.replace('__label__', '');
  const [language] = Intl.getCanonicalLocales(tag)[0].split('-');
  if (language.length > 3) throw new Error(`Unknown answer: ${answer}`);
  return language;
}

/** Marks evenly spaced rows of each label. */
function sample(rows: Row[]): boolean[] {
  const totals = new Map<string, number>();
  for (const { label } of rows) totals.set(label, (totals.get(label) ?? 0) + 1);
  const wanted = Math.min(SAMPLE.rowsOfALabel, SAMPLE.rowsOfASet / totals.size);
  const seen = new Map<string, number>();
  return rows.map(({ label }) => {
    const index = seen.get(label) ?? 0;
    seen.set(label, index + 1);
    return index % Math.max(1, Math.round((totals.get(label) ?? 0) / wanted)) === 0;
  });
}

export const answers: Suite = async ({ corpus, answersFolder }) => {
  const names = tagsByName();
  for (const peer of ALL_PEERS) {
    console.error(`Asking ${peer}`);
    const folder = join(answersFolder, peer);
    mkdirSync(folder, { recursive: true });
    const { detect } = await import(pathToFileURL(await moduleOf('node', peer)).href);
    for (const set of SETS) {
      const rows = corpus.rows(set);
      const sampled = SLOW_PEERS.includes(peer) ? sample(rows) : rows.map(() => true);
      const lines = rows.map(({ text }, i) => (sampled[i] ? languageOf(detect(text), names) : NOT_SAMPLED));
      writeFileSync(join(folder, `${set}.txt`), `${lines.join('\n')}\n`);
    }
    writeFileSync(join(folder, 'download.txt'), `${await downloadSize(peer)}\n`);
  }
  return `The peers' answers are in ${answersFolder}.`;
};
