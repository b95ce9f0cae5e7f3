import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { GO } from './contenders.ts';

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
export type Kind = 'words' | 'queries' | 'chat' | 'sentences' | '10 KB' | '1 MB' | 'mixed pairs' | 'pages';

const MAX_TEXTS = 20_000;
const DOCUMENTS = { '10 KB': { bytes: 10_000, count: 50 }, '1 MB': { bytes: 1_000_000, count: 2 } };

/** Visits the items in strides, so that any stretch of the result is a fair sample. */
function spread<Item>(items: Item[]): Item[] {
  const primeStride = 1_000_003;
  return items.slice(0, MAX_TEXTS).map((_, i) => items[(i * primeStride) % items.length]);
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
  readonly sets: Record<string, Row[]>;

  constructor(folder: string) {
    const args = ['run', './scripts/model', 'sets', '--corpus', resolve(folder)];
    this.sets = JSON.parse(execFileSync(GO, args, { encoding: 'utf8', maxBuffer: Infinity }));
  }

  texts(kind: Kind, script?: Script): string[] {
    const set = ['chat', 'queries', 'pages'].includes(kind)
      ? kind
      : kind === 'words'
        ? 'lingua-words'
        : 'lingua-sentences';
    const rows = this.sets[set].filter(({ label }) => !script || SCRIPTS[script].test(label));
    if (kind === '10 KB' || kind === '1 MB') return documents(rows, DOCUMENTS[kind]);
    const texts = spread(rows).map(({ text }) => text);
    if (kind === 'mixed pairs') return texts.slice(0, 2000).map((text, i) => `${text} ${texts[i + 2000]}`);
    return texts;
  }
}
