// The text again, with a colour, an underline and a tag for each language, and marks on the words that decided.

import type { Detector, Evidence, Explanation, Options } from 'isogloss/core';
import { byId, type Child, fill, make } from '../page/dom.ts';
import { head, number, signed } from '../page/format.ts';
import { languageOf, nameOf } from '../page/profiles.ts';

const MAX_CHARACTERS = 3000;
/** detect.css has so many styles. */
const STYLE_COUNT = 6;
/** The strongest words are marked until they hold this share of all that speaks for the answer. */
const DECIDING_SHARE = 0.6;

export function showReading(detector: Detector, whole: string, options: Options): void {
  const text = head(whole, MAX_CHARACTERS);
  const spans = detector.segment(text, options);
  const tags = [...new Set(spans.map(({ tag }) => tag))].filter((tag) => tag !== 'und');
  byId('reading-card').hidden = tags.length === 0;

  const parts = spans.map(({ start, end, tag }) => {
    const part = text.slice(start, end);
    if (tag === 'und') return part;
    const explanation = detector.explain(part, options);
    const words = explanation.result.tag === tag ? deciding(explanation) : [];
    return make(
      'span',
      { class: `span look-${tags.indexOf(tag) % STYLE_COUNT}`, dir: languageOf(tag)?.dir },
      make('span', { class: 'flag', translate: 'yes' }, nameOf(tag)),
      make('span', { class: 'words', lang: tag }, ...marked(part, words)),
    );
  });
  fill(byId('reading'), ...parts);
  const directions = new Set(tags.map((tag) => languageOf(tag)?.dir));
  byId('reading').dir = languageOf(tags[0])?.dir ?? 'ltr';
  byId('reading').classList.toggle('both-ways', directions.size > 1);

  const key =
    tags.length > 1
      ? `This text mixes ${tags.length} languages. In each stretch, the marked words weighed most.`
      : keyOf(detector.explain(text, options));
  const rest = whole.length > text.length ? ` Only the first ${number(MAX_CHARACTERS)} characters are shown.` : '';
  byId('reading-key').textContent = key + rest;
}

function keyOf(explanation: Explanation): string {
  const { result, runnerUp } = explanation;
  if (!runnerUp) return 'No other candidate uses this script, so no word had to decide.';
  const lead = `${nameOf(result.tag)} ahead of ${nameOf(runnerUp.tag)}`;
  return deciding(explanation).length
    ? `The marked words did most to put ${lead}.`
    : `No word put ${lead}: it is more widely written, or preferred.`;
}

function deciding({ evidence }: Explanation): Evidence[] {
  const supporting = evidence.filter(({ weight }) => weight > 0).sort((a, b) => b.weight - a.weight);
  let missing = DECIDING_SHARE * supporting.reduce((sum, { weight }) => sum + weight, 0);
  const words: Evidence[] = [];
  for (const word of supporting) {
    if (missing <= 0) break;
    words.push(word);
    missing -= word.weight;
  }
  return words.sort((a, b) => a.start - b.start);
}

function marked(text: string, words: Evidence[]): Child[] {
  const children: Child[] = [];
  let shown = 0;
  for (const { start, end, weight } of words) {
    // One character can unfold into several words.
    if (start < shown) continue;
    children.push(text.slice(shown, start), make('mark', { title: signed(weight) }, text.slice(start, end)));
    shown = end;
  }
  return [...children, text.slice(shown)];
}
