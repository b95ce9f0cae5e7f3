import { MAX_LAB_TEXT_BYTES } from '../constants.ts';
import { count, reportOf, sampleInput } from './input.ts';
import { type Input, joinBytes, type Outcome, runJob } from './job.ts';
import { type Runtime, unwrap } from './runtime.ts';
import type { JobOptions, Model, Report, Result } from './types.ts';

export type Description = Pick<Model, 'method' | 'labels' | 'canAdd' | 'settings'> & { handle: number };

let collected: FinalizationRegistry<() => void> | undefined;

/** Wraps a model that lives in Go. Its functions are closures, so they can be passed around alone. */
export function createModel({ runtime, result }: Outcome<Description, never>): Model {
  const { exports } = runtime;
  const writeText = textWriter(runtime);
  let labels = Object.freeze(result.labels);
  // Go's model is released when this is collected, which every closure below prevents.
  const reference = { handle: result.handle };
  // Adding makes a new model from the current one, so it waits for the adding before it.
  let adding: Promise<unknown> = Promise.resolve();

  collected ??= new FinalizationRegistry((release) => release());
  collected.register(reference, releaser(runtime, reference.handle), reference);

  function handle(): number {
    if (!reference.handle) throw new Error('The model was disposed');
    if (runtime.go.exited) throw new Error('The lab ran out of memory. Load the model again');
    return reference.handle;
  }

  function replace(next: number) {
    collected?.unregister(reference);
    releaser(runtime, reference.handle)();
    reference.handle = next;
    if (next) collected?.register(reference, releaser(runtime, next), reference);
  }

  function detect(text: string): Result {
    const label = exports.detect(handle(), writeText(text));
    return { tag: label < 0 ? 'und' : labels[label], confidence: exports.confidence() };
  }

  const ask = <T>(question: Parameters<Runtime['ask']>[0], text: string, top: number, limit = 1) =>
    unwrap<T>(runtime.ask(question, handle(), writeText(text), count('top', top), count('limit', limit)));

  const job = <T, Item = never>(task: string, input: Input, options: JobOptions) =>
    runJob<T, Item>(task, input, options, { runtime, handle: handle() });

  return {
    method: result.method,
    canAdd: result.canAdd,
    settings: Object.freeze(result.settings),
    get labels() {
      return labels;
    },
    detect,
    detectMany(texts) {
      if (typeof texts === 'string' || !texts?.[Symbol.iterator]) {
        throw new TypeError('detectMany takes a list of texts; for one text, use detect');
      }
      return Array.from(texts, detect);
    },
    rank: (text, { top = 5 } = {}) => ask('rank', text, top),
    explain: (text, { top = 5, limit = 20 } = {}) => ask('explain', text, top, limit),
    features: (label, { top = 20 } = {}) => ask('features', label, top),
    async add(samples, options = {}) {
      const input = sampleInput(samples);
      const added = adding.then(async () => {
        const { result: grown } = await job<Description>('add', input, options);
        if (!reference.handle) exports.release(grown.handle);
        handle();
        replace(grown.handle);
        labels = Object.freeze(grown.labels);
      });
      adding = added.catch(() => {});
      await added;
    },
    evaluate: async (samples, options = {}) =>
      reportOf(await job<Report, unknown>('evaluate', sampleInput(samples), options)),
    save: async (options = {}) => joinBytes((await job('save', [], options)).bytes),
    dispose: () => replace(0),
  };
}

/** Made out here so as to hold nothing of the model's scope, which could then never be collected. */
function releaser(runtime: Runtime, handle: number) {
  return () => {
    if (!runtime.go.exited) runtime.exports.release(handle);
  };
}

/** Returns a function that writes a text into Go's memory and gives its length in bytes. */
function textWriter({ exports }: Runtime): (text: string) => number {
  const encoder = new TextEncoder();
  const address = exports.textAddress();
  let view = new Uint8Array(0);
  return (text) => {
    if (typeof text !== 'string') throw new TypeError('The text must be a string');
    // Growing the memory empties the views on it.
    if (!view.length) view = new Uint8Array(exports.mem.buffer, address, MAX_LAB_TEXT_BYTES);
    const { read, written } = encoder.encodeInto(text, view);
    if (read < text.length) throw new RangeError(`The text is over the limit of ${MAX_LAB_TEXT_BYTES} bytes; split it`);
    return written;
  };
}
