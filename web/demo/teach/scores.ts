import { byId, type Child, fill, isolated, make } from '../page/dom.ts';
import { count, number, percent, shorten } from '../page/format.ts';
import { dataTable, figures, scrolling } from '../page/table.ts';
import type { Scores } from '../worker/teach.ts';

const MAX_IN_MATRIX = 16;

const label = (text: string) => isolated(shorten(text, 24));

export function drawScores(scores: Scores | string | undefined): void {
  const card = byId('scores');
  card.hidden = !scores;
  const heading = make('h2', { class: 'caption' }, 'How well it does');
  if (typeof scores !== 'object') {
    fill(card, scores && heading, scores && make('p', {}, `No scores yet: ${scores}.`));
    return;
  }

  const { accuracy, macroF1, folds, errorCount } = scores;
  const method =
    folds > 1
      ? `${folds}-fold cross-validation: each example was answered by a model that had not seen it.`
      : 'Every fifth example was held out, and answered with all the shipped languages competing.';
  fill(
    card,
    heading,
    figures({ Accuracy: percent(accuracy), 'Macro F1': percent(macroF1), Errors: number(errorCount) }),
    make('p', { class: 'hint' }, method),
    make('div', { class: 'breakdown' }, part('Confusion matrix', ...matrix(scores)), part('By label', byLabel(scores))),
    errorCount > 0 && part('Errors', ...errors(scores)),
  );
}

const part = (title: string, ...children: Child[]) =>
  make('div', { class: 'part' }, make('h3', {}, title), ...children);

function byLabel({ labels }: Scores): HTMLElement {
  const rows = labels
    .filter(({ support }) => support > 0)
    .map((score) => [
      label(score.label),
      number(score.support),
      ...[score.precision, score.recall, score.f1].map(percent),
    ]);
  return dataTable('Scores by label', ['Label', 'Tested', 'Precision', 'Recall', 'F1'], rows, 'numbers');
}

/** Of many labels, it shows those with the most errors. */
function matrix({ labels, confusion }: Scores): Child[] {
  const confusions = labels.map((_, i) =>
    confusion.reduce((sum, row, j) => (i === j ? sum : sum + row[i] + confusion[i][j]), 0),
  );
  const shown = [...labels.keys()]
    .sort((a, b) => confusions[b] - confusions[a])
    .slice(0, MAX_IN_MATRIX)
    .sort((a, b) => a - b);
  const cell = (i: number, j: number) => {
    const samples = confusion[i][j];
    const attributes = {
      class: i === j ? 'right' : 'wrong',
      '--share': String(Math.sqrt(samples / labels[i].support)),
    };
    return make('td', samples ? attributes : {}, number(samples));
  };
  const header = shown.map((j) => make('th', { scope: 'col' }, label(labels[j].label)));
  const rows = shown
    .filter((i) => labels[i].support > 0)
    .map((i) => make('tr', {}, make('th', { scope: 'row' }, label(labels[i].label)), ...shown.map((j) => cell(i, j))));
  const table = make(
    'table',
    { class: 'matrix' },
    make('thead', {}, make('tr', {}, make('td'), ...header)),
    make('tbody', {}, ...rows),
  );
  const cut =
    labels.length > shown.length ? ` These are the ${shown.length} most confused of ${labels.length} labels.` : '';
  return [
    scrolling('Confusion matrix', table),
    make('p', { class: 'hint' }, `Rows are your labels, columns the answers.${cut}`),
  ];
}

function errors({ errors, errorCount }: Scores): Child[] {
  const rows = errors.map((error) => [
    isolated(shorten(error.text, 200)),
    label(error.label),
    label(error.predicted),
    percent(error.confidence),
  ]);
  const cut = `The first ${errors.length} of ${count(errorCount, 'error')}.`;
  return [
    dataTable('Errors', ['Example', 'Label', 'Answer', 'Confidence'], rows, 'texts'),
    errorCount > errors.length && make('p', { class: 'hint' }, cut),
  ];
}
