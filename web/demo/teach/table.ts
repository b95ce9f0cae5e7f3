// The examples that come as a table: a file, or else pasted rows.

import { announce, byId, fill, make } from '../page/dom.ts';
import { fileFailure, onChosenFile, snapshot } from '../page/files.ts';
import { count, reasonOf, shorten } from '../page/format.ts';
import { inLab, uploadOf } from '../page/lab.ts';
import { dismiss, warn } from '../page/notice.ts';
import type { TableExamples } from '../worker/teach.ts';
import { change, discard } from './changes.ts';
import { emptyWork, work } from './store.ts';

const ROLES = ['label', 'text'] as const;

let reading: AbortController | undefined;

function startReading(): AbortSignal {
  reading?.abort();
  reading = new AbortController();
  return reading.signal;
}

export function tableExamples(): TableExamples | undefined {
  const source = work.file ?? work.pasted;
  return work.file || work.pasted.trim() ? { source, ...work.columns } : undefined;
}

/** Takes a file if it is a table of two columns or more. Any other leaves the examples as they were. */
export async function takeTable(file: File): Promise<void> {
  const signal = startReading();
  const { columns } = emptyWork();
  dismiss(byId('table-notice'));
  announce(byId('table-summary'), 'Reading…');
  byId('table-summary').scrollIntoView({ block: 'nearest' });
  try {
    const table = await inLab('readFile', uploadOf(file), { signal });
    if (table.columns.length < 2) throw new Error('it has one column, but each row needs a label and an example');
    const copy = await snapshot(file);
    signal.throwIfAborted();
    change({ file: copy, columns });
  } catch (error) {
    if (signal.aborted) return;
    warn(byId('table-notice'), fileFailure(file, error, 'Mend it, or choose another. Your examples are as they were.'));
  }
  drawTable();
}

export function drawTable(): void {
  const pasted = byId<HTMLTextAreaElement>('pasted');
  if (pasted.value !== work.pasted) pasted.value = work.pasted;
  byId('pasted-field').hidden = Boolean(work.file);
  byId('table-file').hidden = !work.file;
  byId('table-name').textContent = work.file?.name ?? '';
  describe();
}

async function describe(): Promise<void> {
  const signal = startReading();
  const summary = byId('table-summary');
  const source = tableExamples()?.source;
  if (!source) {
    byId('table-columns').hidden = true;
    return fill(summary);
  }
  try {
    offerColumns((await inLab('readFile', uploadOf(source), { signal })).columns);
    const { samples, labels } = await inLab('countSamples', { source, ...work.columns }, { signal });
    announce(
      summary,
      `${count(samples, 'example')} of ${count(labels.length, 'label')}: ${shorten(labels.join(', '), 120)}`,
    );
  } catch (error) {
    if (!signal.aborted) announce(summary, make('span', { class: 'caution' }, reasonOf(error)));
  }
}

function offerColumns(names: string[]): void {
  byId('table-columns').hidden = names.length < 2;
  for (const role of ROLES) {
    if (work.columns[role] && !names.includes(work.columns[role])) change({ columns: { ...work.columns, [role]: '' } });
    const select = byId<HTMLSelectElement>(`${role}-column`);
    fill(select, new Option('Automatic', ''), ...names.map((name) => new Option(shorten(name, 60), name)));
    select.value = work.columns[role];
  }
}

export function startTable(): void {
  const pasted = byId<HTMLTextAreaElement>('pasted');
  onChosenFile(byId('examples-file'), takeTable);
  pasted.addEventListener('input', () => {
    change({ pasted: pasted.value });
    describe();
  });
  byId('remove-table').addEventListener('click', () => {
    discard({ file: undefined, columns: emptyWork().columns }, 'Removed the file.', drawTable);
    byId('examples-file').focus();
  });
  for (const role of ROLES) {
    const select = byId<HTMLSelectElement>(`${role}-column`);
    select.addEventListener('change', () => {
      change({ columns: { ...work.columns, [role]: select.value } });
      describe();
    });
  }
}
