import { MAX_TABLE_BYTES } from '../constants.ts';
import { copyOfBytes } from '../source.ts';
import { concatenate } from './input.ts';
import { type Input, joinBytes, runJob } from './job.ts';
import type { AddedColumn, JobOptions, Sample, SampleColumns, Table, TableSource, WrittenTable } from './types.ts';

/** `loadModel` takes a path, so people try one here too, where it would be a table of one row. */
const FILE_NAME = /^[^\s,;]{1,500}\.(csv|tsv|jsonl?|ndjson|txt)(\.gz)?$/i;

/** A file's name, which may be empty, and its content. */
async function fileInput(source: TableSource): Promise<Input> {
  const { size, byteLength, length, name, arrayBuffer } = Object(source);
  // Go checks this too, but only once the file has been read.
  if ((size ?? byteLength ?? length) > MAX_TABLE_BYTES) {
    throw new RangeError(`The file is larger than the limit of ${MAX_TABLE_BYTES / 1e6} MB; split it`);
  }
  if (typeof source === 'string' && FILE_NAME.test(source)) {
    throw new TypeError(`"${source}" is a file's name; give its content, as a File, a Blob, bytes or a string`);
  }
  if (typeof source === 'string') return ['', source];
  const bytes = copyOfBytes(source);
  if (bytes) return ['', bytes];
  if (size !== undefined && arrayBuffer) return [name ?? '', new Uint8Array(await (source as Blob).arrayBuffer())];
  throw new TypeError('The file must be a File, a Blob, bytes or a string');
}

/** Reads CSV, TSV, JSON, JSON Lines, fastText lines, or plain text as one column. */
export async function readTable(file: TableSource, options: JobOptions = {}): Promise<Table> {
  const { result, items } = await runJob<Omit<Table, 'rows'>, string[]>('readTable', await fileInput(file), options);
  return { ...result, rows: items };
}

/** Reads labelled texts from any file that `readTable` reads. */
export async function readSamples(file: TableSource, options: SampleColumns = {}): Promise<Sample[]> {
  const input = concatenate([String(options.label ?? ''), String(options.text ?? '')], await fileInput(file));
  return (await runJob<null, Sample>('readSamples', input, options)).items;
}

/** Gives a file back in its own format, with columns added: one value for each row of `readTable(file)`. */
export async function writeTable(
  file: TableSource,
  columns: readonly AddedColumn[],
  options: JobOptions = {},
): Promise<WrittenTable> {
  if (
    !Array.isArray(columns) ||
    !columns.every((column) => typeof column?.name === 'string' && Array.isArray(column.values))
  ) {
    throw new TypeError('The columns must be an array of { name, values }');
  }
  const input = concatenate(
    [columns.length],
    ...columns.map(({ name, values }) => columnInput(name, values.slice())),
    await fileInput(file),
  );
  const { result, bytes } = await runJob<Omit<WrittenTable, 'bytes'>>('writeTable', input, options);
  return { ...result, bytes: await joinBytes(bytes) };
}

function* columnInput(name: string, values: AddedColumn['values']): Input {
  yield name;
  yield Number(values.every((value) => typeof value === 'number' || value === null));
  yield values.length;
  for (const value of values) yield String(value ?? '');
}
