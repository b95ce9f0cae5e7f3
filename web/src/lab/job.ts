import { yieldToEventLoop } from './event-loop.ts';
import { getRuntime, type Runtime, unwrap } from './runtime.ts';
import type { JobOptions } from './types.ts';

/** A job's input, in the order in which wasm/cmd/lab/tasks.go reads it. */
export type Input = Iterable<number | string | Uint8Array>;

export interface Outcome<Result, Item> {
  runtime: Runtime;
  result: Result;
  items: Item[];
  bytes: Uint8Array[];
}

/** How long a job may hold the thread, in milliseconds. */
const SLICE_MS = 10;
const CHUNK = 1 << 16;

/** Runs a task in Go, a time slice at a time. It is about a model if `model` is given. */
export async function runJob<Result, Item = never>(
  task: string,
  input: Input,
  { signal, onProgress }: JobOptions,
  model?: { runtime: Runtime; handle: number },
): Promise<Outcome<Result, Item>> {
  signal?.throwIfAborted();
  const runtime = model?.runtime ?? (await getRuntime());
  const job = runtime.start(task, model?.handle ?? 0);
  const chunks = encode(input);
  const items: Item[] = [];
  const bytes: Uint8Array[] = [];
  let stage = '';
  let chunk: Uint8Array | undefined;
  let sliceStart = performance.now();
  try {
    for (;;) {
      signal?.throwIfAborted();
      const message = runtime.step(job, chunk);
      chunk = undefined;
      if ('needsInput' in message) chunk = chunks.next().value;
      else if ('items' in message) for (const item of JSON.parse(message.items)) items.push(item);
      else if ('bytes' in message) bytes.push(message.bytes);
      else if ('stage' in message) {
        stage = message.stage;
        if (message.fraction < 1) onProgress?.({ stage, fraction: message.fraction });
      } else {
        const result = unwrap<Result>(message);
        onProgress?.({ stage, fraction: 1 });
        return { runtime, result, items, bytes };
      }
      if (performance.now() - sliceStart > SLICE_MS) {
        await yieldToEventLoop();
        sliceStart = performance.now();
      }
    }
  } catch (cause) {
    throw runtime.go.exited
      ? new Error('The lab ran out of memory. Use fewer samples, and load its models again', { cause })
      : cause;
  } finally {
    if (!runtime.go.exited) runtime.step(job, null);
  }
}

/** Writes numbers as 4 bytes, and strings and bytes after their length. A chunk is valid until the next. */
function* encode(input: Input): Generator<Uint8Array, undefined> {
  const encoder = new TextEncoder();
  const chunk = new Uint8Array(2 * CHUNK);
  const view = new DataView(chunk.buffer);
  let used = 0;
  for (const item of input) {
    let long: Uint8Array | undefined;
    if (typeof item === 'number') {
      view.setUint32(used, item, true);
    } else if (typeof item === 'string' && item.length < CHUNK / 4) {
      const { written } = encoder.encodeInto(item, chunk.subarray(used + 4));
      view.setUint32(used, written, true);
      used += written;
    } else {
      long = typeof item === 'string' ? encoder.encode(item) : item;
      view.setUint32(used, long.length, true);
    }
    used += 4;
    if (long || used >= CHUNK) {
      yield chunk.subarray(0, used);
      used = 0;
    }
    for (let at = 0; long && at < long.length; at += 16 * CHUNK) yield long.subarray(at, at + 16 * CHUNK);
  }
  yield chunk.subarray(0, used);
}

export async function joinBytes(parts: Uint8Array[]): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await new Blob(parts as BlobPart[]).arrayBuffer());
}
