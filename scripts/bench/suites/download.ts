import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { ALL_PEERS, ASSETS, CACHE, displayName, LINGUA_WASM, MODELS, moduleOf } from '../contenders.ts';
import type { Suite } from '../suite.ts';

/** Brotli's highest quality, Node's default, is slow enough to keep its results. */
function compressedSize(file: string): number {
  const content = readFileSync(file);
  const record = join(CACHE, `${createHash('sha256').update(content).digest('hex')}.size`);
  if (!existsSync(record)) writeFileSync(record, String(brotliCompressSync(content).length));
  return Number(readFileSync(record, 'utf8'));
}

/** The bytes that a page fetches for a contender. */
async function downloadSize(contender: string): Promise<number> {
  if (contender === 'lingua') return statSync(LINGUA_WASM).size; // its models are compressed already
  const files = [await moduleOf('browser', contender), ...Object.values(ASSETS[contender] ?? {})];
  return files.reduce((total, file) => total + compressedSize(file), 0);
}

export const download: Suite = async () => {
  const rows = [];
  for (const contender of [...MODELS, 'isogloss/core', 'isogloss/polyfill', 'isogloss/lab', ...ALL_PEERS]) {
    const kilobytes = (await downloadSize(contender)) / 1000;
    rows.push([
      displayName(contender),
      kilobytes.toLocaleString('en', { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
    ]);
  }
  return { download: [['Download', 'KB'], ...rows] };
};
