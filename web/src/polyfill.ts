// The Language Detector API of the Web Machine Learning group, on an Isogloss detector.

import { type CreateMonitor, newMonitor, reportProgress } from './polyfill/monitor.ts';
import { type LanguageDetectionResult, languageShares, type Model } from './polyfill/shares.ts';

export type { CreateMonitor, LanguageDetectionResult, Model };

/** The polyfill gives only the first and the last, since it downloads without asking. */
export type Availability = 'unavailable' | 'downloadable' | 'downloading' | 'available';

export interface LanguageDetectorCreateCoreOptions {
  /** Languages that must be supported. They do not narrow the answers. */
  expectedInputLanguages?: Iterable<string> | undefined;
}

export interface LanguageDetectorCreateOptions extends LanguageDetectorCreateCoreOptions {
  /** Aborts the creation or, later, destroys the detector. */
  signal?: AbortSignal | undefined;
  monitor?: ((monitor: CreateMonitor) => void) | undefined;
}

export interface LanguageDetectorDetectOptions {
  signal?: AbortSignal | undefined;
}

export interface InstallOptions {
  /** Takes the place of the standard model, which is then never fetched. */
  detector?: Model | PromiseLike<Model> | undefined;
}

let chosenModel: InstallOptions['detector'];

const loadModel = async (): Promise<Model> => chosenModel ?? import('./index.ts');

/** Proves to the constructor that `create` is its caller. */
const CREATING = {};

export class LanguageDetector {
  readonly #model: Model;
  readonly #languages: readonly string[] | null;
  readonly #destruction = new AbortController();
  readonly #creationSignal: AbortSignal | undefined;

  private constructor(key: unknown, model: Model, languages: string[], signal: AbortSignal | undefined) {
    if (key !== CREATING) throw new TypeError('Illegal constructor; use LanguageDetector.create()');
    this.#model = model;
    this.#languages = languages.length ? Object.freeze(languages) : null;
    this.#creationSignal = signal;
  }

  static async availability(options?: LanguageDetectorCreateCoreOptions): Promise<Availability> {
    const expected = canonicalTags(options?.expectedInputLanguages);
    if (!expected.length) return 'available';
    const model = await loadModel();
    return expected.every((tag) => model.supports(tag)) ? 'available' : 'unavailable';
  }

  static async create(options?: LanguageDetectorCreateOptions): Promise<LanguageDetector> {
    const signal = options?.signal;
    signal?.throwIfAborted();
    const expected = canonicalTags(options?.expectedInputLanguages);
    const monitor = newMonitor();
    options?.monitor?.(monitor);

    await unlessAborted(undefined, signal);
    await unlessAborted(reportProgress(monitor, 0), signal);
    const model = await unlessAborted(loadModel(), signal);
    const languages = expected.map((tag) => {
      const fit = model.supports(tag);
      if (!fit) throw new DOMException(`The language ${tag} is not supported`, 'NotSupportedError');
      return fit;
    });
    await unlessAborted(reportProgress(monitor, 1), signal);
    return new LanguageDetector(CREATING, model, [...new Set(languages)], signal);
  }

  get expectedInputLanguages(): readonly string[] | null {
    return this.#languages;
  }

  get inputQuota(): number {
    return Infinity;
  }

  get [Symbol.toStringTag](): string {
    return 'LanguageDetector';
  }

  /** Gives the languages of `input`, best first, and then `und` with the share that is unknown. */
  detect(input: string, options?: LanguageDetectorDetectOptions): Promise<LanguageDetectionResult[]> {
    return this.#run(input, options, (text) => languageShares(this.#model, text));
  }

  /** Gives 0, since there is no quota. */
  measureInputUsage(input: string, options?: LanguageDetectorDetectOptions): Promise<number> {
    return this.#run(input, options, () => 0);
  }

  /** Rejects pending and later calls. */
  destroy(): void {
    this.#destruction.abort(
      this.#creationSignal?.reason ?? new DOMException('The language detector was destroyed', 'AbortError'),
    );
  }

  async #run<T>(input: unknown, options: LanguageDetectorDetectOptions | undefined, work: (text: string) => T) {
    const text = `${input}`;
    await undefined; // leaves the caller time to abort or destroy
    this.#destruction.signal.throwIfAborted();
    this.#creationSignal?.throwIfAborted();
    options?.signal?.throwIfAborted();
    return work(text);
  }
}

/** Defines the global `LanguageDetector` where there is none, and tells whether it did. */
export function install(options?: InstallOptions): boolean {
  chosenModel = options?.detector ?? chosenModel;
  if ((globalThis as { LanguageDetector?: unknown }).LanguageDetector) return false;
  Object.defineProperty(globalThis, 'LanguageDetector', {
    value: LanguageDetector,
    writable: true,
    configurable: true,
  });
  return true;
}

/** Throws a RangeError for a malformed tag. */
function canonicalTags(tags: Iterable<string> = []): string[] {
  if (typeof tags === 'string') throw new TypeError('expectedInputLanguages must be a list of tags, not a string');
  return Intl.getCanonicalLocales([...tags].map((tag) => `${tag}`));
}

/** Waits for `step`, but rejects as soon as `signal` aborts. */
async function unlessAborted<T>(step: T | Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  let onAbort = () => {};
  const result = await new Promise<T>((resolve, reject) => {
    onAbort = () => reject(signal?.reason);
    signal?.addEventListener('abort', onAbort);
    Promise.resolve(step).then(resolve, reject);
  }).finally(() => signal?.removeEventListener('abort', onAbort));
  signal?.throwIfAborted();
  return result;
}
