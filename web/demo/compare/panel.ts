import { type Child, fill, make } from '../page/dom.ts';
import { count, downloadFailure, percent, reasonOf } from '../page/format.ts';
import { LabUnavailable } from '../page/lab.ts';
import { dismiss, warn } from '../page/notice.ts';
import { nameOf } from '../page/profiles.ts';

interface Explainer {
  labels: number;
  explain(text: string): Promise<{ tag: string; confidence: number; picture: Child[] }>;
}

export interface Contender {
  title: string;
  idea: string;
  load(onProgress: (fraction: number) => void): Promise<Explainer>;
}

/** One method's card. It loads its model, and skips the texts that are typed while it is busy. */
export function panelOf({ title, idea, load }: Contender, onSettled: () => void) {
  const scope = make('span', { class: 'hint' });
  const notice = make('div', { role: 'alert' });
  const progress = make('progress', { 'aria-label': `Loading ${title}` });
  const body = make('div', { class: 'reasons' }, progress);
  const element = make(
    'article',
    { class: 'card panel', 'aria-label': title },
    make('div', { class: 'card-head' }, make('h2', { class: 'caption' }, title), scope),
    make('p', { class: 'hint' }, idea),
    notice,
    body,
  );
  let explainer: Explainer | undefined;
  let wanted = '';
  let answer: string | undefined;
  let state: 'idle' | 'busy' | 'failed' = 'idle';

  async function draw({ explain }: Explainer, text: string) {
    if (!text.trim()) {
      answer = undefined;
      return fill(body, make('p', { class: 'language idle' }, 'Ready'));
    }
    const { tag, confidence, picture } = await explain(text);
    answer = tag;
    const share = tag !== 'und' && make('span', { class: 'share' }, percent(confidence));
    fill(
      body,
      make('p', { class: 'verdict' }, make('span', { class: 'language' }, nameOf(tag)), ' ', share),
      ...picture,
    );
  }

  async function work() {
    state = 'busy';
    dismiss(notice);
    try {
      if (!explainer) fill(body, progress);
      explainer ??= await load((fraction) => progress.setAttribute('value', String(fraction)));
      scope.textContent = `Knows ${count(explainer.labels, 'label')}`;
      for (let text: string | undefined; text !== wanted; ) {
        text = wanted;
        await draw(explainer, text);
      }
      state = 'idle';
    } catch (error) {
      state = explainer ? 'idle' : 'failed';
      answer = undefined;
      fill(body);
      const isDownload = !explainer && !(error instanceof LabUnavailable);
      warn(notice, isDownload ? downloadFailure('This model', error) : reasonOf(error), {
        name: 'Try again',
        run: work,
      });
    }
    onSettled();
  }

  return {
    element,
    answer: () => answer,
    isBusy: () => state === 'busy',
    show(text: string) {
      wanted = text;
      if (state === 'idle') work();
    },
  };
}
