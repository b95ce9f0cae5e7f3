import type { Job } from '../worker/protocol.ts';
import { announce, button, fill, make } from './dom.ts';
import { capitalise } from './format.ts';

export interface JobBar {
  /** Cancels the job before it. Gives undefined if this one is cancelled in turn. */
  run<T>(work: (job: Job) => Promise<T>): Promise<T | undefined>;
  cancel(): void;
}

/** A progress bar with a Cancel button, shown while a job runs. */
export function jobBar(place: HTMLElement, name: string, onCancel: () => void): JobBar {
  const progress = make('progress', { 'aria-label': name });
  const stage = make('p', { class: 'hint', 'aria-live': 'polite' });
  let current: AbortController | undefined;
  const cancel = () => current?.abort();
  const cancelButton = button('Cancel', () => {
    cancel();
    onCancel();
  });
  fill(place, make('div', {}, stage, progress), cancelButton);

  async function run<T>(work: (job: Job) => Promise<T>) {
    cancel();
    const controller = new AbortController();
    const { signal } = controller;
    const focused = document.activeElement;
    current = controller;
    progress.removeAttribute('value');
    place.hidden = false;
    announce(stage, 'Starting the lab…');
    try {
      // Work that cannot stop, such as a shared download, goes on unseen.
      const cancelled = new Promise<undefined>((resolve) => signal.addEventListener('abort', () => resolve(undefined)));
      const finished = work({
        signal,
        onProgress(report) {
          if (signal.aborted) return;
          progress.value = report.fraction;
          announce(stage, `${capitalise(report.stage || name)}…`);
        },
      });
      return await Promise.race([cancelled, finished]);
    } finally {
      if (current === controller) {
        if (document.activeElement === cancelButton && focused instanceof HTMLElement) focused.focus();
        place.hidden = true;
      }
    }
  }
  return { run, cancel };
}
