import { type Result, readTable, type Table, writeTable } from 'isogloss/lab';
import { threeDecimals } from '../page/format.ts';
import { openAny } from './models.ts';
import { type Job, type ModelFile, partOf } from './protocol.ts';

const PREVIEW_ROWS = 8;
/** The column of text is guessed from so many rows. */
const SAMPLED_ROWS = 100;
/** Labelling checks for a cancellation once in so many milliseconds. */
const SLICE_MS = 100;

/** The table read last, so that another column or model needs no second reading. */
let latest: { id: number; table: Table } | undefined;

export interface Upload {
  id: number;
  file: File | string;
}

async function tableOf({ id, file }: Upload, job: Job): Promise<Table> {
  const table = latest?.id === id ? latest.table : await readTable(file, job);
  latest = { id, table };
  return table;
}

/** Describes a table. Given a `probe`, it also guesses the column to label: the one with the most language in it. */
export async function readFile({ probe, ...upload }: Upload & { probe?: ModelFile }, job: Job) {
  const { columns, rows, format, skipped } = await tableOf(upload, job);
  const amounts = columns.map(() => 0);
  if (probe && columns.length > 1) {
    const { detect } = await openAny(probe, job);
    for (let i = 0; i < rows.length; i += Math.ceil(rows.length / SAMPLED_ROWS)) {
      for (const [column, cell] of rows[i].entries()) amounts[column] += cell.length * detect(cell).confidence;
    }
  }
  return { columns, format, rows: rows.length, skipped: skipped.length, guess: amounts.indexOf(Math.max(...amounts)) };
}

export async function labelFile({ column, model, ...upload }: Upload & { column: number; model: ModelFile }, job: Job) {
  const { rows } = await tableOf(upload, partOf(job, 0, 0));
  const { detect } = await openAny(model, partOf(job, 0, 0.05));
  const texts = rows.map((row) => row[column]);
  const results = await detectAll(texts, detect, partOf(job, 0.05, 0.5));

  const tags = results.map(({ tag }) => tag);
  const confidences = results.map(({ confidence }) => threeDecimals(confidence));
  const columns = [
    { name: 'language', values: tags },
    { name: 'confidence', values: confidences },
  ];
  const { bytes, ...written } = await writeTable(upload.file, columns, partOf(job, 0.5, 1, 'writing'));
  const counts = new Map<string, number>();
  for (const tag of tags) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  return {
    ...written,
    blob: new Blob([bytes]),
    rows: rows.length,
    counts: [...counts].sort((a, b) => b[1] - a[1]),
    preview: texts.slice(0, PREVIEW_ROWS).map((text, i) => ({ text, tag: tags[i], confidence: confidences[i] })),
  };
}

export type Labelled = Awaited<ReturnType<typeof labelFile>>;

async function detectAll(texts: string[], detect: (text: string) => Result, job: Job): Promise<Result[]> {
  const results: Result[] = [];
  let sliceStart = performance.now();
  for (const text of texts) {
    try {
      results.push(detect(text));
    } catch (cause) {
      throw new Error(`Row ${results.length + 1}: ${(cause as Error).message}`, { cause });
    }
    if (results.length % 64 === 0 && performance.now() - sliceStart > SLICE_MS) {
      job.onProgress({ stage: 'labelling', fraction: results.length / texts.length });
      await new Promise((resolve) => setTimeout(resolve));
      job.signal.throwIfAborted();
      sliceStart = performance.now();
    }
  }
  return results;
}
