// A picture of each method's reasoning.

import type { Explanation as WordExplanation } from 'isogloss/core';
import type { CompositionalExplanation, DistanceExplanation, Explanation, UnilidExplanation } from 'isogloss/lab';
import { feature, row, weightBars } from '../page/charts.ts';
import { type Child, isolated, make } from '../page/dom.ts';
import { shorten, showSpaces, signed } from '../page/format.ts';
import { nameOf } from '../page/profiles.ts';

const MAX_WORDS = 8;
const MAX_CUTS = 4;
const MAX_TOKENS = 40;
/** A token this unlikely gets the darkest shade. */
const RAREST_LOG_PROBABILITY = -16;

const note = (text: string) => make('p', { class: 'hint' }, text);
const marker = (kind: string, at = 0) => make('span', { class: `marker ${kind}`, '--at': String(at) });

export function wordPicture({ result, runnerUp, base, evidence }: WordExplanation, text: string): Child[] {
  if (!runnerUp) return [result.tag !== 'und' && note('No other language uses this script, so no word had to decide.')];
  const words = [...evidence]
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
    .slice(0, MAX_WORDS)
    .sort((a, b) => a.start - b.start)
    .map(({ start, end, weight }) => ({ name: feature(shorten(text.slice(start, end), 24)), weight }));
  return [
    weightBars([...words, { name: 'Popularity', weight: base }], nameOf(result.tag), nameOf(runnerUp.tag)),
    note('The strongest words, and their parts in the lead over the runner-up.'),
  ];
}

export function labPicture(explanation: Explanation): Child[] {
  if (!explanation.runnerUp) return [note('The model finds nothing here to go by.')];
  const [winner, runnerUp] = [nameOf(explanation.result.tag), nameOf(explanation.runnerUp.tag)];
  switch (explanation.method) {
    case 'unilid':
      return cutPicture(explanation);
    case 'geometric':
    case 'cavnar-trenkle':
      return distancePicture(explanation);
    case 'compositional':
      return logRatioPicture(explanation, winner, runnerUp);
    default: {
      const features = explanation.features.map(({ feature: text, kind, weight }) => ({
        name: feature(shorten(text, 24), kind === 'word' ? 'word' : undefined),
        weight,
      }));
      return [weightBars(features, winner, runnerUp), note('The strongest features. A dot stands for a space.')];
    }
  }
}

function cutPicture({ cuts }: UnilidExplanation): Child[] {
  const rows = cuts.slice(0, MAX_CUTS).map(({ tag, logProbability, tokens }) => {
    const chips = tokens.slice(0, MAX_TOKENS).map((token) => {
      const rarity = Math.min(1, token.logProbability / RAREST_LOG_PROBABILITY) ** 2;
      const attributes = { class: 'token', title: signed(token.logProbability), '--rarity': String(rarity) };
      return make('span', attributes, showSpaces(token.text));
    });
    return make(
      'li',
      {},
      make('span', {}, nameOf(tag), ' '),
      make('span', { class: 'value' }, signed(logProbability), ' '),
      make('span', { class: 'tokens', dir: 'auto', translate: 'no' }, ...chips, tokens.length > MAX_TOKENS && '…'),
    );
  });
  return [
    make('ol', { class: 'cuts' }, ...rows),
    note('Each language’s cut, with its log-probability. The stronger a token’s shade, the rarer it is there.'),
  ];
}

function distancePicture({ distances }: DistanceExplanation): Child[] {
  const nearest = distances[0].distance;
  const farthest = distances[distances.length - 1].distance;
  const start = Math.max(0, nearest - (farthest - nearest) / 4);
  const rows = distances.map(({ tag, distance }, place) => {
    const at = (distance - start) / (farthest - start || 1);
    const marks = [make('span', { class: 'stem', '--at': String(at) }), marker(place ? 'other' : 'winner', at)];
    return row(nameOf(tag), marks, distance.toFixed(3));
  });
  return [
    make('ol', { class: 'chart points' }, ...rows),
    note(`Distances from the text to the nearest centroids. The lines start at ${start.toFixed(2)}.`),
  ];
}

function logRatioPicture({ terms }: CompositionalExplanation, winner: string, runnerUp: string): Child[] {
  const coordinates = terms.flatMap((term) => [term.text, term.winner, term.runnerUp]);
  const [low, high] = [Math.min(...coordinates), Math.max(...coordinates)];
  const at = (coordinate: number) => (coordinate - low) / (high - low || 1);
  const rows = terms.map((term) => {
    const marks = [
      marker('runner-up', at(term.runnerUp)),
      marker('winner', at(term.winner)),
      marker('own', at(term.text)),
    ];
    return row(feature(term.feature), marks, signed(term.weight));
  });
  const keys = Object.entries({ own: 'This text', winner, 'runner-up': runnerUp }).map(([kind, name]) =>
    make('span', {}, marker(kind), isolated(name), ' '),
  );
  return [
    make('p', { class: 'legend' }, ...keys),
    make('ol', { class: 'chart points ratios' }, ...rows),
    note('Log-ratios, from rare to common. A term speaks for the language that has more of it.'),
  ];
}
