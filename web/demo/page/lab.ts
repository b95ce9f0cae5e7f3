// The page's side of the worker, which starts at the first call and so loads the lab only for views that need it.

import type { Progress } from 'isogloss/lab';
import type { Upload } from '../worker/files.ts';
import type { Tasks } from '../worker/main.ts';
import type { Job, ModelFile, Reply, Request } from '../worker/protocol.ts';
import { addressOf, sourceOf, trusted } from './assets.ts';
import { keepOffline } from './offline.ts';

interface Call {
  resolve(result: unknown): void;
  reject(reason: unknown): void;
  onProgress?: (progress: Progress) => void;
}

/** The worker could not start or has stopped, through no fault of the input. */
export class LabUnavailable extends Error {
  override message =
    'The lab could not be loaded. Check your connection and try again; if that fails, reload the page.';
}

const calls = new Map<number, Call>();
let lastId = 0;
let started: Promise<Worker> | undefined;

/** Starts the worker, or starts it again after a failure. */
export function startLab(): Promise<Worker> {
  started ??= addressOf('worker.js').then((address) => {
    const worker = new Worker(trusted(address));
    worker.onmessage = ({ data }: MessageEvent<Reply | 'ready'>) => {
      if (data === 'ready') return keepOffline('worker.js');
      const call = calls.get(data.id);
      if ('progress' in data) call?.onProgress?.(data.progress);
      else if ('error' in data) call?.reject(new Error(data.error));
      else call?.resolve(data.result);
    };
    worker.onerror = () => {
      worker.terminate();
      started = undefined;
      for (const call of calls.values()) call.reject(new LabUnavailable());
    };
    return worker;
  });
  return started;
}

/** Runs a task in the worker. Aborting rejects at once. */
export async function inLab<Task extends keyof Tasks>(
  task: Task,
  input: Parameters<Tasks[Task]>[0],
  { signal, onProgress }: Partial<Job> = {},
): Promise<Awaited<ReturnType<Tasks[Task]>>> {
  const worker = await startLab();
  signal?.throwIfAborted();
  const id = ++lastId;
  const send = (request: Request) => worker.postMessage(request);
  const result = new Promise((resolve, reject) => {
    calls.set(id, { resolve, reject, onProgress });
    signal?.addEventListener('abort', () => {
      send({ id, cancel: true });
      reject(signal.reason);
    });
    send({ id, task, input });
  });
  return result.finally(() => calls.delete(id)) as never;
}

export const shipped = (name: string): ModelFile => ({ name, source: sourceOf(name) });

export const uploadOf = (file: File | string): Upload => ({ id: ++lastId, file });
