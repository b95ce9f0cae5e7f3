import { MAX_PROFILE_BYTES } from './constants.ts';
import { detectorOf } from './detector.ts';
import { openModel } from './model.ts';
import { readSource, type Source, type SourceOptions } from './source.ts';
import type { Detector, RankOptions } from './types.ts';

export type { Progress, Source } from './source.ts';
export type * from './types.ts';

export interface LoadOptions extends SourceOptions, RankOptions {}

/** Loads a profile, gzipped or not. Options other than `signal` and `onProgress` become the detector's defaults. */
export async function loadDetector(source: Source, options: LoadOptions = {}): Promise<Detector> {
  const { signal, onProgress, ...defaults } = options;
  const model = openModel(await readSource(source, { signal, onProgress }, MAX_PROFILE_BYTES));
  return detectorOf(() => model).createDetector(defaults);
}
