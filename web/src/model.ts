// A loaded profile, and the results that it shapes from the kernel's answers.

import * as go from './constants.ts';
import { type Kernel, startKernel } from './kernel.ts';
import { type OptionCache, optionCacheOf } from './options.ts';
import type { Language, Result } from './types.ts';

type Name = Pick<Result, 'tag' | 'language' | 'script'>;

export interface Model {
  kernel: Kernel;
  optionCache: OptionCache;
  /** By label + 1, so that und comes first. Each is made when it is first answered. */
  names: (Name | undefined)[];
}

export function openModel(profile: Uint8Array): Model {
  const kernel = startKernel(profile);
  const names = [{ tag: 'und', language: 'und', script: 'Zzzz' }, ...kernel.lines.map(() => undefined)];
  return { kernel, optionCache: optionCacheOf(kernel), names };
}

export function languageOf(line: string): Language {
  const fields = line.split('\t');
  const tag = fields[go.FIELD_TAG];
  return {
    tag,
    language: tag.split('-')[0],
    script: fields[go.FIELD_SCRIPT],
    iso6393: fields[go.FIELD_ISO6393],
    name: fields[go.FIELD_NAME],
    ...(fields[go.FIELD_NATIVE_NAME] && { nativeName: fields[go.FIELD_NATIVE_NAME] }),
    dir: fields[go.FIELD_DIRECTION] === 'rtl' ? 'rtl' : 'ltr',
  };
}

function makeName({ kernel, names }: Model, label: number): Name {
  const { tag, language, script } = languageOf(kernel.lines[label]);
  names[label + 1] = { tag, language, script };
  return { tag, language, script };
}

export function resultAt(model: Model, answer: number): Result {
  const label = labelAt(model, answer);
  const { tag, language, script } = model.names[label + 1] ?? makeName(model, label);
  return {
    tag,
    language,
    script,
    confidence: numberAt(model, answer),
    reliable: integerAt(model, answer, go.RELIABLE_OFFSET) === 1,
  };
}

const integerAt = (model: Model, answer: number, offset: number) =>
  model.kernel.integers[(answer * go.ANSWER_SIZE + offset) >> 2];
export const numberAt = (model: Model, answer: number) =>
  model.kernel.floats[(answer * go.ANSWER_SIZE + go.CONFIDENCE_OFFSET) >> 3];
export const labelAt = (model: Model, answer: number) => integerAt(model, answer, go.LABEL_OFFSET);
export const startAt = (model: Model, answer: number) => integerAt(model, answer, go.START_OFFSET);
export const endAt = (model: Model, answer: number) => integerAt(model, answer, go.END_OFFSET);
