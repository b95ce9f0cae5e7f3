import { byId } from '../page/dom.ts';
import { dismiss, notify, warn } from '../page/notice.ts';
import { save, type Work, work } from './store.ts';

const STORE_FULL =
  'Your browser’s store is full or blocked, so a reload would lose your latest changes. Nothing is lost yet: ' +
  'download your model and copy your examples, or free some disk space and try again.';

/** Changes the work and stores it. With no change, it stores what could not be stored before. */
export async function change(next: Partial<Work> = {}): Promise<void> {
  const notice = byId('store-notice');
  // An undo would now overwrite newer work.
  dismiss(byId('undo-notice'));
  if (await save(next)) dismiss(notice);
  else if (!notice.hasChildNodes()) warn(notice, STORE_FULL, { name: 'Try again', run: () => change() });
}

/** Makes a change that drops some work, and offers to undo it. */
export function discard(next: Partial<Work>, message: string, redraw: () => void): void {
  const before = Object.fromEntries(Object.keys(next).map((key) => [key, work[key as keyof Work]]));
  const apply = (state: Partial<Work>) => {
    change(state);
    redraw();
  };
  apply(next);
  notify(byId('undo-notice'), message, { name: 'Undo', run: () => apply(before) });
}
