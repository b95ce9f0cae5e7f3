import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export interface Row {
  label: string;
  text: string;
}

export const SCRIPTS = {
  Latin: /-Latn$/,
  Cyrillic: /-Cyrl$/,
  Arabic: /-Arab$/,
  Indic: /-(Deva|Beng|Gujr|Guru|Taml|Telu)$/,
  CJK: /-(Han[ist]|Jpan|Kore|Hang)$/,
};
export type Script = keyof typeof SCRIPTS;
export type Kind = 'words' | 'queries' | 'chat' | 'sentences' | '10 KB' | '1 MB' | 'mixed pairs';

const MOST_TEXTS = 20_000;
const QUERY_LENGTH = 40;
const DOCUMENTS = { '10 KB': { bytes: 10_000, count: 50 }, '1 MB': { bytes: 1_000_000, count: 2 } };

/** Visits the items in strides, so that any stretch of the result is a fair sample. */
function spread<Item>(items: Item[]): Item[] {
  const primeStride = 1_000_003;
  return items.slice(0, MOST_TEXTS).map((_, i) => items[(i * primeStride) % items.length]);
}

function query(sentence: string): string {
  const space = sentence.lastIndexOf(' ', QUERY_LENGTH + 4);
  if (sentence.length <= QUERY_LENGTH + 4) return sentence;
  return space > QUERY_LENGTH / 2 ? sentence.slice(0, space) : [...sentence].slice(0, QUERY_LENGTH).join('');
}

/** Joins sentences into documents, each in one language. */
function documents(rows: Row[], { bytes, count }: { bytes: number; count: number }): string[] {
  return spread(rows)
    .slice(0, count)
    .map(({ label }, start) => {
      const sentences = rows.filter((row) => row.label === label);
      const parts = [];
      for (let size = 0; size < bytes; size += Buffer.byteLength(parts[parts.length - 1]) + 1) {
        parts.push(sentences[(start * 100 + parts.length) % sentences.length].text);
      }
      return parts.join(' ');
    });
}

/** The evaluation sets of a corpus folder. */
export class Corpus {
  readonly #folder: string;
  readonly #sets = new Map<string, Row[]>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  rows(set: string): Row[] {
    const rows =
      this.#sets.get(set) ??
      gunzipSync(readFileSync(join(this.#folder, 'eval', `${set}.tsv.gz`)))
        .toString()
        .replace(/\n$/, '')
        .split('\n')
        .map((line) => ({ label: line.slice(0, line.indexOf('\t')), text: line.slice(line.indexOf('\t') + 1) }));
    this.#sets.set(set, rows);
    return rows;
  }

  texts(kind: Kind, script?: Script): string[] {
    const set = kind === 'chat' ? 'chat' : kind === 'words' ? 'lingua-words' : 'lingua-sentences';
    const rows = this.rows(set).filter(({ label }) => !script || SCRIPTS[script].test(label));
    if (kind === '10 KB' || kind === '1 MB') return documents(rows, DOCUMENTS[kind]);
    const texts = spread(rows).map(({ text }) => text);
    if (kind === 'mixed pairs') return texts.slice(0, 2000).map((text, i) => `${text} ${texts[i + 2000]}`);
    return kind === 'queries' ? texts.map(query) : texts;
  }
}
