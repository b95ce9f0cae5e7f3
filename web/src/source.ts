import { MAX_LAB_MODEL_BYTES } from './constants.ts';

/** Where a file comes from. A string is a URL; in Node, Deno and Bun it may also be a path. */
export type Source = string | URL | Response | Blob | ArrayBuffer | ArrayBufferView;

export interface Progress {
  /** Bytes received so far. */
  loaded: number;
  /** Bytes in all, or 0 while that is unknown. In the last report it equals `loaded`. */
  total: number;
}

export interface SourceOptions {
  /** Stops the load, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

type Bytes = Uint8Array<ArrayBuffer>;
type Failure = (problem: string, cause?: unknown) => Error;

/** Browsers inflate a whole chunk at once, up to a thousandfold, so small ones let the size limit act in time. */
const GZIP_CHUNK = 16_384;

/** Reads a file, inflating it if it is gzipped. It refuses one of more than `maxBytes`, before or after inflating. */
export async function readSource(
  source: Source,
  options: SourceOptions = {},
  maxBytes: number = MAX_LAB_MODEL_BYTES,
): Promise<Bytes> {
  const { signal, onProgress } = options;
  const address = typeof source === 'string' || source instanceof URL ? String(source) : undefined;
  const fail: Failure = (problem, cause) =>
    signal?.aborted
      ? signal.reason
      : new Error(`Cannot load ${nameOf(address ?? (source as Response).url)}: ${problem}`, { cause });
  const checkSize = (size: number) => {
    if (size > maxBytes) throw fail(`it is over the limit of ${maxBytes / 1e6} MB`);
  };

  async function drain(stream: ReadableStream<Bytes>, problem: string, report?: (loaded: number) => void) {
    const reader = stream.getReader();
    const cancel = () => reader.cancel().catch(() => {});
    const chunks: Bytes[] = [];
    let loaded = 0;
    signal?.addEventListener('abort', cancel);
    try {
      for (;;) {
        signal?.throwIfAborted();
        const { value } = await reader.read().catch((cause) => Promise.reject(fail(problem, cause)));
        if (!value) break;
        chunks.push(value);
        loaded += value.length;
        checkSize(loaded);
        report?.(loaded);
      }
    } finally {
      signal?.removeEventListener('abort', cancel);
      cancel();
    }
    signal?.throwIfAborted();
    return concatenate(chunks, loaded);
  }

  signal?.throwIfAborted();
  const opened = address === undefined ? source : await open(address, signal, checkSize, fail);
  let bytes = copyOfBytes(opened);
  if (!bytes) {
    const [stream, size] = streamOf(opened as Response | Blob, fail);
    checkSize(size);
    // Content-Length counts encoded bytes, and another origin's Content-Encoding is hidden, so a size can prove too small.
    bytes = await drain(stream, 'the download broke off', (loaded) => {
      if (loaded !== size) onProgress?.({ loaded, total: loaded < size ? size : 0 });
    });
  }
  checkSize(bytes.length);
  onProgress?.({ loaded: bytes.length, total: bytes.length });

  if (bytes[0] === 0x1f && bytes[1] === 0x8b)
    bytes = await drain(inflate(bytes), 'its gzip data is truncated or altered');
  signal?.throwIfAborted();
  if (!bytes.length) throw fail('it is empty');
  if (/^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 256)))) {
    throw fail('it is an HTML page. Check the address, and that the file is deployed');
  }
  return bytes;
}

/** An address without its query, which may hold a token. */
function nameOf(address: string | undefined): string {
  return address?.split('?')[0].slice(0, 200) || 'the file';
}

async function open(
  address: string,
  signal: AbortSignal | undefined,
  checkSize: (size: number) => void,
  fail: Failure,
) {
  // Asked of the process, since bundlers would try to resolve an import.
  const fs = globalThis.process?.getBuiltinModule?.('fs')?.promises;
  const isFileUrl = /^file:/i.test(address);
  const isPath = !globalThis.location && !/^\w\w+:/.test(address);
  if (fs && (isFileUrl || isPath)) {
    const path = isFileUrl ? new URL(address) : address;
    const unreadable = (cause: Error) => Promise.reject(fail(cause.message, cause));
    checkSize((await fs.stat(path).catch(unreadable)).size);
    return fs.readFile(path).catch(unreadable);
  }
  return fetch(address, { signal }).catch((cause) =>
    Promise.reject(fail('the fetch failed. Check the address, the network and CORS', cause)),
  );
}

/** Copies, so that the caller may reuse its buffer while the load goes on. `instanceof` would miss another realm's. */
export function copyOfBytes(source: unknown): Bytes | undefined {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength).slice();
  if ((source as ArrayBuffer | undefined)?.byteLength !== undefined)
    return new Uint8Array(source as ArrayBuffer).slice();
  return undefined;
}

function streamOf(source: Response | Blob, fail: Failure): [stream: ReadableStream<Bytes>, size: number] {
  if ((source as Blob | undefined)?.stream) return [(source as Blob).stream(), (source as Blob).size];
  const response = source as Response;
  if (response?.ok === undefined)
    throw new TypeError('The source must be a URL, a string, a Response, a Blob or bytes');
  if (!response.ok) throw fail(`the server answered HTTP ${response.status}`);
  if (response.bodyUsed) throw fail('the Response was already read');
  const size = response.headers.has('content-encoding') ? 0 : Number(response.headers.get('content-length'));
  return [response.body ?? new Blob().stream(), size];
}

function inflate(gzip: Bytes): ReadableStream<Bytes> {
  let offset = 0;
  return new ReadableStream({
    pull(controller) {
      controller.enqueue(gzip.subarray(offset, offset + GZIP_CHUNK));
      offset += GZIP_CHUNK;
      if (offset >= gzip.length) controller.close();
    },
  }).pipeThrough(new DecompressionStream('gzip'));
}

function concatenate(chunks: Bytes[], length: number): Bytes {
  const bytes = new Uint8Array(length);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}
