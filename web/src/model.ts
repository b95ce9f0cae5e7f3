// A loaded profile, and the results that it shapes from the kernel's answers.

import { type Choices, choicesOf } from './choices.ts';
import { type Kernel, startKernel } from './kernel.ts';
import type { Language, Result } from './types.ts';

type Name = Pick<Result, 'tag' | 'language' | 'script'>;

export interface Model {
  kernel: Kernel;
  choices: Choices;
  /** By label + 1, so that und comes first. Each is made when it is first answered. */
  names: (Name | undefined)[];
}

/** The places of `detect.Answer`'s fields in `Kernel.integers`, and the integers that one answer takes. */
const LABEL = 0;
const RELIABLE = 1;
const START = 2;
const END = 3;
const ANSWER = 6;

export function openModel(profile: Uint8Array): Model {
  const kernel = startKernel(profile);
  const names = [{ tag: 'und', language: 'und', script: 'Zzzz' }, ...kernel.lines.map(() => undefined)];
  return { kernel, choices: choicesOf(kernel), names };
}

export function languageOf(line: string): Language {
  const [tag, script, iso6393, , , dir, name, nativeName] = line.split('\t');
  const language = tag.split('-')[0];
  return { tag, language, script, iso6393, name, ...(nativeName && { nativeName }), dir: dir === 'rtl' ? dir : 'ltr' };
}

function makeName({ kernel, names }: Model, label: number): Name {
  const { tag, language, script } = languageOf(kernel.lines[label]);
  names[label + 1] = { tag, language, script };
  return { tag, language, script };
}

export function resultAt(model: Model, answer: number): Result {
  const { integers } = model.kernel;
  const label = integers[answer * ANSWER + LABEL];
  const { tag, language, script } = model.names[label + 1] ?? makeName(model, label);
  return {
    tag,
    language,
    script,
    confidence: numberAt(model, answer),
    reliable: integers[answer * ANSWER + RELIABLE] === 1,
  };
}

export const numberAt = (model: Model, answer: number) => model.kernel.floats[(answer + 1) * (ANSWER / 2) - 1];
export const startAt = (model: Model, answer: number) => model.kernel.integers[answer * ANSWER + START];
export const endAt = (model: Model, answer: number) => model.kernel.integers[answer * ANSWER + END];
