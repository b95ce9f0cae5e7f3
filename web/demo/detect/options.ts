import type { Detector, Options } from 'isogloss/core';
import { announce, byId, make } from '../page/dom.ts';
import { shorten } from '../page/format.ts';

const PURPOSES = {
  only: 'Languages allowed, by tag or name.',
  prefer: 'Languages that win when in doubt.',
};

/** Wires up the `only` and `prefer` fields, and gives a function that reads them for a model. */
export function startOptions(onChange: () => void): (detector: Detector) => Options {
  byId('only').addEventListener('input', onChange);
  byId('prefer').addEventListener('input', onChange);
  byId('prefer-mine').addEventListener('click', () => {
    byId<HTMLInputElement>('prefer').value = navigator.languages.join(', ');
    onChange();
  });
  return (detector) => ({ ...readField('only', detector), ...readField('prefer', detector) });
}

/** Leaves out what the model does not know, and says so, since half a tag is normal while one types. */
function readField(option: keyof typeof PURPOSES, detector: Detector): Options {
  const tags = new Set<string>();
  const unknown: string[] = [];
  for (const entry of byId<HTMLInputElement>(option).value.split(/[,;]/)) {
    const named = tagOfName(entry, detector);
    for (const word of named ? [named] : (entry.match(/[^\s'"[\]]+/g) ?? [])) {
      const tag = detector.supports(word) ? word : tagOfName(word, detector);
      if (tag) tags.add(tag);
      else unknown.push(word);
    }
  }
  const problem = `Left out, as this model has no such language: ${shorten(unknown.join(', '), 80)}`;
  announce(byId(`${option}-hint`), unknown.length ? make('span', { class: 'caution' }, problem) : PURPOSES[option]);
  return tags.size ? { [option]: [...tags] } : {};
}

/** "Chinese (Traditional)" gives that label's tag, and "Chinese" the whole language's. */
function tagOfName(entry: string, detector: Detector): string | undefined {
  const wanted = entry.trim().toLowerCase();
  if (!wanted || detector.supports(wanted)) return undefined;
  const languages = detector.languages();
  return (
    languages.find(({ name, nativeName }) => [name, nativeName].some((one) => one?.toLowerCase() === wanted))?.tag ??
    languages.find(({ name }) => name.toLowerCase().startsWith(`${wanted} (`))?.language
  );
}
