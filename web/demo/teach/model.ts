// The taught model: trying, downloading and loading it.

import { shareBars } from '../page/charts.ts';
import { announce, byId, type Child, download, fill, isolated, make } from '../page/dom.ts';
import { fileFailure, onChosenFile, snapshot } from '../page/files.ts';
import { percent, reasonOf, size } from '../page/format.ts';
import { inLab } from '../page/lab.ts';
import { dismiss, notify, warn } from '../page/notice.ts';
import { change } from './changes.ts';
import { drawScores } from './scores.ts';
import { type Taught, work } from './store.ts';
import { taughtFile, titleOf } from './taught.ts';

let trial: AbortController | undefined;

export function drawModel(): void {
  const { model } = work;
  byId('trial').hidden = !model;
  byId('save-model').hidden = !model;
  dismiss(byId('load-notice'));
  fill(byId('model-summary'), ...summaryOf(model));
  drawScores(model?.scores);
  tryModel();
}

function summaryOf(model: Taught | undefined): Child[] {
  if (!model) return [make('span', { class: 'hint' }, 'None yet. Train one, or load one that you saved.')];
  const score = typeof model.scores === 'object' ? ` · ${percent(model.scores.accuracy)} right when tested` : '';
  return [make('strong', {}, titleOf(model)), make('span', { class: 'hint' }, ` ${size(model.source.size)}${score}`)];
}

async function tryModel(): Promise<void> {
  const text = byId<HTMLTextAreaElement>('trial-text').value;
  trial?.abort();
  trial = new AbortController();
  const { signal } = trial;
  try {
    const file = work.model && taughtFile(work.model.source);
    const results = file && text.trim() ? await inLab('rank', { file, text }, { signal }) : undefined;
    const ranked = results?.filter(({ confidence }, place) => place > 0 || confidence > 0) ?? [];
    const bars = ranked.map(({ tag, confidence }) => ({ name: isolated(tag), share: confidence }));
    announce(byId('trial-answer'), results && isolated(ranked[0]?.tag ?? 'No language'));
    fill(byId('trial-bars'), bars.length > 0 && shareBars(bars));
  } catch (error) {
    if (signal.aborted) return;
    fill(byId('trial-answer'));
    fill(byId('trial-bars'), make('p', { class: 'hint caution', role: 'alert' }, reasonOf(error)));
  }
}

export async function takeModel(file: File): Promise<void> {
  notify(byId('load-notice'), 'Loading…');
  try {
    const description = await inLab('describe', taughtFile(file));
    await change({ model: { ...description, source: await snapshot(file) } });
    drawModel();
  } catch (error) {
    warn(byId('load-notice'), fileFailure(file, error, 'Choose a .lab.gz file that was downloaded from this view.'));
  }
}

export function startModel(): void {
  byId('trial-text').addEventListener('input', tryModel);
  onChosenFile(byId('model-file'), takeModel);
  byId('save-model').addEventListener('click', () => {
    if (work.model)
      download(new File([work.model.source], `my-${work.model.method}.lab.gz`, { type: 'application/gzip' }));
  });
}
