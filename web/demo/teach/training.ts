import type { Method } from 'isogloss/lab';
import { sizeOf, sourceOf } from '../page/assets.ts';
import { byId, fill, make } from '../page/dom.ts';
import { reasonOf, size } from '../page/format.ts';
import { jobBar } from '../page/job.ts';
import { inLab } from '../page/lab.ts';
import { METHODS, PUBLISHED } from '../page/methods.ts';
import { dismiss, notify, warn } from '../page/notice.ts';
import { keepOffline } from '../page/offline.ts';
import type { TrainingInput } from '../worker/teach.ts';
import { change } from './changes.ts';
import { typedSamples } from './groups.ts';
import { drawModel } from './model.ts';
import { type Work, work } from './store.ts';
import { tableExamples } from './table.ts';

const BASE = 'unilid.lab.gz';

export function drawMethod(): void {
  byId<HTMLSelectElement>('method').value = work.method;
  byId('method-idea').textContent =
    work.method === 'add'
      ? `Adds your labels to a model of over 200 languages (${size(sizeOf(BASE))}), and leaves those as they are.`
      : METHODS[work.method].idea;
}

function trainingInput(): TrainingInput {
  const examples = { typed: typedSamples(), table: tableExamples() };
  if (!examples.typed.length && !examples.table)
    throw new Error('There are no examples yet. Type some, or drop a file');
  return work.method === 'add'
    ? { ...examples, method: 'unilid', base: sourceOf(BASE) }
    : { ...examples, method: work.method };
}

/** Wires up the method and the Train button, and gives a function that stops any training. */
export function startTraining(): () => void {
  const select = byId<HTMLSelectElement>('method');
  const notice = byId('train-notice');
  const bar = jobBar(byId('training'), 'Training', () => notify(notice, 'Cancelled. Nothing has changed.'));

  const option = (method: Method) => new Option(METHODS[method].title, method);
  const baselines = (Object.keys(METHODS) as Method[]).filter((method) => !PUBLISHED.includes(method));
  fill(
    select,
    make('optgroup', { label: 'Published methods' }, ...PUBLISHED.map(option)),
    make('optgroup', { label: 'Add a language' }, new Option('Add to the shipped UniLID model', 'add')),
    make('optgroup', { label: 'Baselines' }, ...baselines.map(option)),
  );
  select.addEventListener('change', () => {
    change({ method: select.value as Work['method'] });
    drawMethod();
  });

  byId('train').addEventListener('click', async () => {
    dismiss(notice);
    try {
      const input = trainingInput();
      const model = await bar.run((job) => inLab('teach', input, job));
      if (!model) return;
      if (input.base) keepOffline(BASE);
      await change({ model });
      drawModel();
    } catch (error) {
      warn(notice, reasonOf(error));
    }
  });
  return () => {
    bar.cancel();
    dismiss(notice);
  };
}
