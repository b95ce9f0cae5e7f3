import type { Options, Result } from 'isogloss/core';
import { shareBars } from '../page/charts.ts';
import { announce, byId, type Child, fill, isolated, make } from '../page/dom.ts';
import { count, duration } from '../page/format.ts';
import { languageOf, nameOf, PROFILES } from '../page/profiles.ts';
import type { Loaded } from './picker.ts';

/** Browsers blur their clocks, by up to a millisecond, so calls are timed together for this long. */
const TIMING_MILLISECONDS = 4;

export function showAnswer({ detector, profile }: Loaded, text: string, options: Options): void {
  const ranked = detector.rank(text, options).filter(({ tag }) => tag !== 'und');
  const { title } = PROFILES[profile];
  if (ranked.length) announce(byId('answer'), ...verdict(ranked[0]));
  else if (!text.trim()) announce(byId('answer'), ...idle('Ready', 'Type a few words, or try an example.'));
  else announce(byId('answer'), ...idle('No language', 'Nothing here is in a language that this model may answer.'));

  const bars = ranked.map(({ tag, confidence }) => ({ name: nameOf(tag), share: confidence }));
  fill(byId('candidates'), bars.length > 0 && shareBars(bars));
  byId('timing').textContent = text.trim()
    ? `${title} model · ${time(() => detector.detect(text, options))}`
    : `${title} model · ${count(detector.languages().length, 'label')}`;
}

const idle = (title: string, hint: string) => [
  make('p', { class: 'language idle' }, title, ' '),
  make('p', { class: 'hint' }, hint),
];

function verdict({ tag, reliable }: Result): Child[] {
  const nativeName = languageOf(tag)?.nativeName;
  return [
    make('p', { class: 'language' }, nameOf(tag), ' '),
    make(
      'p',
      { class: 'facts' },
      nativeName && nativeName !== nameOf(tag) && make('span', { class: 'native' }, isolated(nativeName, tag), ' '),
      make('code', { class: 'tag' }, tag, ' '),
      make('span', { class: reliable ? 'badge sure' : 'badge unsure' }, reliable ? 'Reliable' : 'Not reliable'),
    ),
  ];
}

function time(call: () => void): string {
  const start = performance.now();
  let calls = 0;
  let elapsed = 0;
  // Batches grow, since reading the clock costs about as much as a call.
  for (let batch = 1; elapsed < TIMING_MILLISECONDS; batch = Math.ceil(batch * 1.5)) {
    for (let i = 0; i < batch; i++) call();
    calls += batch;
    elapsed = performance.now() - start;
  }
  return `${duration(elapsed / calls)} a call`;
}
