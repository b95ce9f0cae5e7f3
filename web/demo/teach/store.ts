// Keeps the Teach view's work in IndexedDB, whose name and keys later releases must still read.

import type { Method } from 'isogloss/lab';
import type { Scores } from '../worker/teach.ts';

export interface Group {
  label: string;
  /** An example a line. */
  text: string;
}

export interface Taught {
  /** A `.lab.gz` file. */
  source: Blob;
  method: Method;
  labels: readonly string[];
  /** Or why there are none. A model that came from a file has neither. */
  scores?: Scores | string;
}

export interface Work {
  groups: Group[];
  pasted: string;
  file: File | undefined;
  /** Names, or empty for the lab to find. */
  columns: { label: string; text: string };
  method: Method | 'add';
  model: Taught | undefined;
}

const STORE = 'work';

export const emptyWork = (): Work => ({
  groups: [
    { label: '', text: '' },
    { label: '', text: '' },
  ],
  pasted: '',
  file: undefined,
  columns: { label: '', text: '' },
  method: 'unilid',
  model: undefined,
});

/** The page's copy, which holds even when the store fails. Change it through `save`. */
export const work = emptyWork();

const unsaved = new Set<keyof Work>();
const tabs = new BroadcastChannel('isogloss work');
let database: IDBDatabase | undefined;
let changedElsewhere: ((key: keyof Work) => void) | undefined;
let restored: Promise<void> | undefined;

const resultOf = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function read(key: keyof Work): Promise<void> {
  const stored = database && (await resultOf(database.transaction(STORE).objectStore(STORE).get(key)));
  Object.assign(work, { [key]: stored ?? emptyWork()[key] });
}

async function open(): Promise<void> {
  const opening = indexedDB.open('isogloss', 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  database = await resultOf(opening);
  // This tab follows the others, lest it overwrite their work with an older copy.
  tabs.onmessage = async ({ data: key }: MessageEvent<keyof Work>) => {
    if (unsaved.has(key)) return;
    await read(key);
    changedElsewhere?.(key);
  };
  await Promise.all((Object.keys(work) as (keyof Work)[]).map(read));
}

/** Tells when another tab has changed a part of `work`. */
export function onChangeElsewhere(listener: (key: keyof Work) => void): void {
  changedElsewhere = listener;
}

/** Fills `work` from the store, once. If the store is blocked, `save` says so. */
export function restore(): Promise<void> {
  restored ??= open().catch(() => {});
  return restored;
}

/** Each key has its own transaction, so that a model too large to keep does not take the typed examples with it. */
function write(key: keyof Work): Promise<void> {
  return new Promise((resolve, reject) => {
    if (!database) throw new Error('The store is blocked');
    const transaction = database.transaction(STORE, 'readwrite');
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
    transaction.objectStore(STORE).put(work[key], key);
    transaction.commit();
  });
}

/** Changes `work` at once, and tells whether the store then holds all of it. */
export async function save(change: Partial<Work>): Promise<boolean> {
  Object.assign(work, change);
  const keys = Object.keys(change) as (keyof Work)[];
  const attempt = (key: keyof Work) =>
    write(key).then(
      () => {
        unsaved.delete(key);
        tabs.postMessage(key);
      },
      () => unsaved.add(key),
    );
  await Promise.all((keys.length ? keys : [...unsaved]).map(attempt));
  return unsaved.size === 0;
}
