import { loadDetector } from 'isogloss/core';
import { loadModel, type Model } from 'isogloss/lab';
import { type Job, type ModelFile, TAUGHT } from './protocol.ts';

const models = new Map<string, Promise<Model>>();

/** Opens a lab model once. Several jobs may wait for it, so none can cancel the load. */
function openModel({ name, source }: ModelFile, { onProgress }: Job): Promise<Model> {
  let model = models.get(name);
  if (!model) {
    if (name.startsWith(TAUGHT)) for (const old of models.keys()) if (old.startsWith(TAUGHT)) models.delete(old);
    model = loadModel(source, { onProgress });
    models.set(name, model);
    model.catch(() => models.delete(name));
  }
  return model;
}

/** Opens a profile or a lab model. A profile takes a few milliseconds, so it is not kept. */
export function openAny(file: ModelFile, job: Job): Promise<Pick<Model, 'detect'>> {
  return file.name.endsWith('.isogloss.gz') ? loadDetector(file.source, { signal: job.signal }) : openModel(file, job);
}

export async function describe(file: ModelFile, job: Job) {
  const { method, labels } = await openModel(file, job);
  return { method, labels };
}

export async function explain({ file, text }: { file: ModelFile; text: string }, job: Job) {
  return (await openModel(file, job)).explain(text, { top: 8, limit: 8 });
}

export async function rank({ file, text }: { file: ModelFile; text: string }, job: Job) {
  return (await openModel(file, job)).rank(text);
}
