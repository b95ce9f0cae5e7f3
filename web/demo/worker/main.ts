// The worker: the only script that holds isogloss/lab, and where all heavy work runs.

import { labelFile, readFile } from './files.ts';
import { describe, explain, rank } from './models.ts';
import type { Job, Reply, Request } from './protocol.ts';
import { countSamples, teach } from './teach.ts';

const tasks = { describe, explain, rank, countSamples, teach, readFile, labelFile };

export type Tasks = typeof tasks;

/** Progress is reported at most once in so many milliseconds. */
const REPORT_INTERVAL = 40;

const running = new Map<number, AbortController>();
const reply = (message: Reply) => postMessage(message);

addEventListener('message', async ({ data: request }: MessageEvent<Request>) => {
  const { id } = request;
  if ('cancel' in request) return running.get(id)?.abort();
  const controller = new AbortController();
  let reported = -Infinity;
  const job: Job = {
    signal: controller.signal,
    onProgress(progress) {
      if (performance.now() - reported < REPORT_INTERVAL) return;
      reported = performance.now();
      reply({ id, progress });
    },
  };
  running.set(id, controller);
  try {
    reply({ id, result: await tasks[request.task as keyof Tasks](request.input as never, job) });
  } catch (error) {
    reply({ id, error: error instanceof Error ? error.message : String(error) });
  } finally {
    running.delete(id);
  }
});

postMessage('ready');
