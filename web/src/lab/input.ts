import { checkCount } from '../count.ts';
import type { Input, Outcome } from './job.ts';
import type { Mistake, Report, Sample } from './types.ts';

/** Takes the samples as they are now, since the caller may change the array while a job runs. */
export function sampleInput(samples: readonly Sample[]): Input {
  if (!Array.isArray(samples)) throw new TypeError('The samples must be an array of { label, text }');
  return (function* (list: Sample[]) {
    yield list.length;
    for (const [index, sample] of list.entries()) {
      const labels = typeof sample?.label === 'string' ? [sample.label] : sample?.label;
      if (!Array.isArray(labels) || labels.some((label) => typeof label !== 'string')) {
        throw new TypeError(`Sample ${index + 1}: the label must be a string or an array of strings`);
      }
      if (typeof sample.text !== 'string') throw new TypeError(`Sample ${index + 1}: the text must be a string`);
      yield labels.length;
      yield* labels;
      yield sample.text;
    }
  })(samples.slice());
}

export function* concatenate(...inputs: Input[]): Input {
  for (const input of inputs) yield* input;
}

/** Checks a count, and keeps it within Go's integers. */
export const count = (name: string, value: number) => checkCount(name, value, 2 ** 30);

/** A report's long lists come as items: a row of the confusion matrix for each label, then the errors. */
export function reportOf({ result, items }: Outcome<Report, unknown>): Report {
  const { length } = result.labels;
  return { ...result, confusion: items.slice(0, length) as number[][], errors: items.slice(length) as Mistake[] };
}
