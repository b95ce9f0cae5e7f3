import wasm from '../../../build/lab.wasm';
import defineGo from '../../../build/wasm_exec.js';
import { byteBoundary, decodeAscii } from '../ascii.ts';
import { compileError } from '../compile-error.ts';
import { yieldToEventLoop } from './event-loop.ts';

/** A value as JSON, or an error. */
export type Reply = { result: string } | { error: string; outOfRange: boolean };

export type Message =
  Reply | { stage: string; fraction: number } | { needsInput: true } | { items: string } | { bytes: Uint8Array };

/** The functions of wasm/cmd/lab. */
export interface Runtime {
  start(task: string, model: number): number;
  step(job: number, input?: Uint8Array | null): Message;
  ask(question: 'rank' | 'explain' | 'features', model: number, length: number, top: number, limit: number): Reply;
  exports: {
    mem: WebAssembly.Memory;
    textAddress(): number;
    detect(model: number, length: number): number;
    confidence(): number;
    release(model: number): void;
  };
  /** Go stops for good when it runs out of memory. */
  go: { exited: boolean };
}

let shared: Promise<Runtime> | undefined;

/** Starts Go on first use, and again if it failed to start or has stopped. */
export function getRuntime(): Promise<Runtime> {
  shared = shared?.then((runtime) => (runtime.go.exited ? startRuntime() : runtime), startRuntime) ?? startRuntime();
  return shared;
}

/** Characters to read between two turns of the event loop. */
const CHUNK = 1 << 18;

async function readWasm(): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(wasm.length);
  let length = 0;
  for (let at = 0; at < wasm.length; ) {
    await yieldToEventLoop();
    const end = byteBoundary(wasm, at + CHUNK);
    const part = decodeAscii(wasm.slice(at, end));
    bytes.set(part, length);
    [at, length] = [end, length + part.length];
  }
  return bytes.subarray(0, length);
}

async function startRuntime(): Promise<Runtime> {
  const bytes = await readWasm();
  // Go takes this for the global object, so the real one stays as it is.
  const scope = { Object, Array, Uint8Array, Date, TextEncoder, TextDecoder, crypto, performance };
  const go = new (defineGo(scope))();
  let instance: WebAssembly.Instance;
  try {
    ({ instance } = await WebAssembly.instantiate(bytes, go.importObject));
  } catch (cause) {
    throw compileError(bytes, cause);
  }
  await yieldToEventLoop();
  void go.run(instance);
  await yieldToEventLoop();
  return Object.assign(scope, { exports: instance.exports, go }) as unknown as Runtime;
}

export function unwrap<T>(reply: Reply): T {
  if ('result' in reply) return JSON.parse(reply.result);
  throw new (reply.outOfRange ? RangeError : Error)(reply.error[0].toUpperCase() + reply.error.slice(1));
}
