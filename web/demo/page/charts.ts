// Charts as lists, so that a screen reader hears each name and value, and skips only the drawing.

import { type Child, isolated, make } from './dom.ts';
import { percent, showSpaces, signed } from './format.ts';

export function row(name: Child, marks: HTMLElement[], value: string): HTMLLIElement {
  return make(
    'li',
    {},
    make('span', { class: 'name' }, name),
    make('span', { class: 'track', 'aria-hidden': 'true' }, ...marks),
    make('span', { class: 'value' }, ' ', value),
  );
}

/** Bars from 0 to 1. The first is the one to notice. */
export function shareBars(items: { name: Child; share: number; value?: string }[]): HTMLElement {
  const rows = items.map(({ name, share, value = percent(share) }) =>
    row(name, [make('span', { class: 'bar', '--size': String(share) })], value),
  );
  return make('ol', { class: 'chart shares' }, ...rows);
}

/** Bars to the right for the winner and to the left for the runner-up. */
export function weightBars(items: { name: Child; weight: number }[], winner: string, runnerUp: string): HTMLElement {
  const widest = Math.max(...items.map(({ weight }) => Math.abs(weight)), Number.MIN_VALUE);
  const rows = items.map(({ name, weight }) => {
    const bar = make('span', {
      class: weight < 0 ? 'bar against' : 'bar',
      '--size': String(Math.abs(weight) / widest),
    });
    return row(name, [bar], signed(weight));
  });
  const sides = make('p', { class: 'sides' }, make('span', {}, `← ${runnerUp} `), make('span', {}, `${winner} →`));
  return make('div', {}, sides, make('ol', { class: 'chart weights' }, ...rows));
}

/** A letter, n-gram or token, with its spaces made visible. */
export const feature = (text: string, kind?: string) =>
  make(
    'span',
    {},
    make('span', { class: 'feature' }, isolated(showSpaces(text))),
    kind && make('small', { class: 'kind' }, ` ${kind}`),
  );
