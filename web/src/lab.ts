/** Trains and runs the published methods, in browsers, workers and Node. See docs/lab.md. */
import { concatenate, count, reportOf, sampleInput } from './lab/input.ts';
import { type Input, runJob } from './lab/job.ts';
import { createModel, type Description } from './lab/model.ts';
import type { CrossValidateOptions, JobOptions, Model, Report, Sample, TrainOptions } from './lab/types.ts';
import { readSource, type Source } from './source.ts';

export { readSamples, readTable, writeTable } from './lab/tables.ts';
export type * from './lab/types.ts';

/** Go checks the options, all but those that are JavaScript's own. */
function optionInput(options: TrainOptions, overrides = {}): Input {
  if (typeof options !== 'object' || !options)
    throw new TypeError("The options must be an object, such as { method: 'svm' }");
  const {
    signal: _signal,
    onProgress: _onProgress,
    tokenizer,
    ...settings
  } = options as TrainOptions & { tokenizer?: string };
  if (tokenizer !== undefined && (typeof tokenizer !== 'string' || !tokenizer)) {
    throw new TypeError('The tokenizer must be the text of a tokenizer.json');
  }
  // JSON would turn NaN into null, and Go would read null as 0.
  const json = JSON.stringify({ ...settings, ...overrides }, (name, value) => {
    if (typeof value === 'number' && !Number.isFinite(value)) throw new RangeError(`${name} cannot be ${value}`);
    return value ?? undefined;
  });
  return [json, tokenizer ?? ''];
}

/** Learns a model from labelled texts. */
export async function train(samples: readonly Sample[], options: TrainOptions = {}): Promise<Model> {
  return createModel(
    await runJob<Description>('train', concatenate(optionInput(options), sampleInput(samples)), options),
  );
}

/** Answers each sample with a model that was trained without it, and judges all the answers together. */
export async function crossValidate(samples: readonly Sample[], options: CrossValidateOptions = {}): Promise<Report> {
  const { folds = 5 } = options;
  const input = concatenate([count('folds', folds)], optionInput(options, { folds: undefined }), sampleInput(samples));
  return reportOf(await runJob<Report, unknown>('crossValidate', input, options));
}

/** Loads what `model.save()` gave, or one of `isogloss/models/METHOD.lab.gz`. */
export async function loadModel(source: Source, { signal, onProgress }: JobOptions = {}): Promise<Model> {
  // Fetching counts as the first half of the job.
  let fraction = 0;
  const bytes = await readSource(source, {
    signal,
    onProgress({ loaded, total }) {
      fraction = Math.max(fraction, total && loaded / total / 2);
      onProgress?.({ stage: 'downloading', fraction });
    },
  });
  return createModel(
    await runJob<Description>('load', [bytes], {
      signal,
      onProgress: (progress) => onProgress?.({ ...progress, fraction: (1 + progress.fraction) / 2 }),
    }),
  );
}
