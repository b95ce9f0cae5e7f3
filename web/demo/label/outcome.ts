import { shareBars } from '../page/charts.ts';
import { button, byId, download, fill, isolated, make } from '../page/dom.ts';
import { count, number, percent, shorten } from '../page/format.ts';
import { nameOf } from '../page/profiles.ts';
import { dataTable } from '../page/table.ts';
import type { Labelled } from '../worker/files.ts';

const MAX_BARS = 12;

export function hideOutcome(): void {
  byId('label-result').hidden = true;
  fill(byId('label-status'));
}

/** A taught model's labels are the user's own words, and are shown as given. */
export function showOutcome(outcome: Labelled, fileName: string, isTaught: boolean): void {
  const { rows, counts, preview, added, escaped, format, blob } = outcome;
  const name = (tag: string) => isolated(isTaught && tag !== 'und' ? shorten(tag, 40) : nameOf(tag));
  const kinds = count(counts.filter(([tag]) => tag !== 'und').length, isTaught ? 'label' : 'language');
  const summary = `${count(rows, 'row')}, ${kinds}`;

  const bars = counts.map(([tag, total]) => ({
    name: name(tag),
    share: total / rows,
    value: `${number(total)} · ${percent(total / rows)}`,
  }));
  const rarer = bars.splice(MAX_BARS);
  fill(
    byId('label-chart'),
    make('h2', { class: 'caption' }, 'Its languages'),
    make('p', { class: 'language' }, summary),
    shareBars(bars),
    rarer.length > 0 && make('details', {}, make('summary', {}, `${rarer.length} more`), shareBars(rarer)),
  );

  const file = new File([blob], `${fileName.replace(/\.[^.]*$/, '')}-labelled.${format}`);
  const cells = preview.map(({ text, tag, confidence }) => [
    isolated(shorten(text, 80)),
    isolated(tag),
    String(confidence),
  ]);
  const guarded = `${count(escaped, 'cell')} that a spreadsheet would run as a formula got a leading apostrophe.`;
  fill(
    byId('label-rows'),
    make('h2', { class: 'caption' }, 'The labelled file'),
    make(
      'div',
      { class: 'actions' },
      button('Download', () => download(file), { class: 'primary' }),
      make('span', { class: 'hint' }, isolated(file.name)),
    ),
    make('p', { class: 'hint' }, escaped ? guarded : 'No cell was changed.'),
    dataTable('The first rows', ['First rows', ...added], cells, 'texts'),
  );
  byId('label-result').hidden = false;
  byId('label-status').textContent = `Labelled ${summary}.`;
}
