// The public functions, over a model that opens on first use.

import { EXPLAIN_BASE, EXPLAIN_EVIDENCE, EXPLAIN_RUNNER_UP, MAX_RESULTS } from './constants.ts';
import { checkCount } from './count.ts';
import { copyText } from './kernel.ts';
import { endAt, languageOf, type Model, numberAt, resultAt, startAt } from './model.ts';
import { keepOptions } from './options.ts';
import { segmentText } from './segment.ts';
import type { Detector, Evidence, Options, RankOptions, Result } from './types.ts';

const DEFAULT_TOP = 5;

function checkString(value: unknown, name = 'The text'): void {
  if (typeof value !== 'string')
    throw new TypeError(`${name} must be a string, not ${value === null ? null : typeof value}`);
}

function checkOptions(options: unknown): void {
  if (typeof options !== 'object' || Array.isArray(options)) {
    throw new TypeError("The options must be an object, such as { only: ['en', 'de'] }");
  }
}

const checkTop = (top: number = DEFAULT_TOP) => checkCount('top', top, MAX_RESULTS);

export function detectorOf(open: () => Model, defaults: RankOptions = {}): Detector {
  let opened: Model | undefined;
  const model = () => (opened ??= open());

  /** A call's options replace the defaults one by one. A number is the index that `map` passes. */
  function slotFor({ optionCache }: Model, options?: Options | number): number {
    const { only, exclude, prefer, prior } = defaults;
    if (options === undefined || options === null || typeof options === 'number')
      return optionCache.slotFor(only, exclude, prefer, prior);
    checkOptions(options);
    return optionCache.slotFor(
      options.only ?? only,
      options.exclude ?? exclude,
      options.prefer ?? prefer,
      options.prior ?? prior,
    );
  }

  /** Runs the kernel's `rank`. The options come first, since their tags pass through the input too. */
  function rankInto(current: Model, text: string, options: Options | number | undefined, top: number): number {
    checkString(text);
    const slot = slotFor(current, options);
    const { kernel } = current;
    copyText(kernel, text);
    return kernel.wasm.rank(kernel.state, slot, text.length, top);
  }

  function detect(text: string, options?: Options | number): Result {
    const current = model();
    rankInto(current, text, options, 1);
    return resultAt(current, 0);
  }

  return {
    detect,

    detectMany(texts, options) {
      if (typeof texts === 'string' || !texts?.[Symbol.iterator] || texts instanceof String) {
        throw new TypeError('detectMany takes an iterable of strings, such as an array. For one text, call detect');
      }
      slotFor(model(), options);
      const results: Result[] = [];
      for (const text of texts) results.push(detect(text, options));
      return results;
    },

    rank(text, options) {
      const current = model();
      const count = rankInto(current, text, options, checkTop(options?.top ?? defaults.top));
      const results = new Array<Result>(count);
      for (let i = 0; i < count; i++) results[i] = resultAt(current, i);
      return results;
    },

    segment(text, options) {
      checkString(text);
      return segmentText(model(), slotFor(model(), options), text);
    },

    explain(text, options) {
      checkString(text);
      const current = model();
      const { kernel } = current;
      const slot = slotFor(current, options);
      copyText(kernel, text);
      const count = kernel.wasm.explain(kernel.state, slot, text.length);
      const result = resultAt(current, 0);
      if (count <= EXPLAIN_RUNNER_UP) return { result, runnerUp: null, lead: 0, base: 0, evidence: [] };
      const runnerUp = resultAt(current, EXPLAIN_RUNNER_UP);
      const evidence: Evidence[] = [];
      for (let i = EXPLAIN_EVIDENCE; i < count; i++) {
        evidence.push({ start: startAt(current, i), end: endAt(current, i), weight: numberAt(current, i) });
      }
      const lead = Math.log(result.confidence) - Math.log(runnerUp.confidence);
      return { result, runnerUp, lead, base: numberAt(current, EXPLAIN_BASE), evidence };
    },

    languages: () => model().kernel.lines.map(languageOf),

    supports(locale) {
      checkString(locale, 'The locale');
      const { optionCache, kernel } = model();
      const line = kernel.lines[optionCache.lookUp(locale)];
      return line && languageOf(line).tag;
    },

    createDetector(options) {
      checkOptions(options ?? {});
      const kept = keepOptions(defaults, options ?? {});
      checkTop(kept.top);
      slotFor(model(), kept);
      return detectorOf(model, kept);
    },
  };
}
