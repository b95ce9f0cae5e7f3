import {
  crossValidate,
  loadModel,
  type Method,
  type Model,
  type Report,
  readSamples,
  type Sample,
  train,
} from 'isogloss/lab';
import { downloadFailure } from '../page/format.ts';
import { type Job, partOf } from './protocol.ts';

const FOLDS = 5;
/** The page shows no more errors than this. */
const MAX_ERRORS = 200;

/** A table, and the names of its columns, which may be empty. */
export interface TableExamples {
  source: File | string;
  label: string;
  text: string;
}

export interface TrainingInput {
  typed: Sample[];
  table: TableExamples | undefined;
  method: Method;
  /** A model to add the examples' labels to. */
  base?: string | Blob;
}

export interface Scores extends Report {
  /** 1 for a single held-out part. */
  folds: number;
  errorCount: number;
}

const samplesOf = ({ source, ...columns }: TableExamples, job: Job) => readSamples(source, { ...columns, ...job });

/** Each label's different texts. As in the lab, a label's NFC and NFD spellings are one. */
function textsByLabel(samples: Sample[]): Map<string, Set<string>> {
  const texts = new Map<string, Set<string>>();
  for (const sample of samples) {
    for (const spelling of [sample.label].flat()) {
      const label = spelling.normalize();
      texts.set(label, (texts.get(label) ?? new Set<string>()).add(sample.text));
    }
  }
  return texts;
}

export async function countSamples(table: TableExamples, job: Job) {
  const samples = await samplesOf(table, job);
  return { samples: samples.length, labels: [...textsByLabel(samples).keys()] };
}

/** Trains, then scores. Examples too few to score still give a model, with the reason in place of the scores. */
export async function teach({ typed, table, method, base }: TrainingInput, job: Job) {
  const samples = table ? typed.concat(await samplesOf(table, partOf(job, 0, 0.03))) : typed;
  const trained = base ? 0.5 : 0.25;
  const training = partOf(job, 0.03, trained - 0.03);
  const model = await (base ? extend(base, samples, training) : train(samples, { method, ...training }));
  const bytes = await model.save(partOf(job, trained - 0.03, trained)).finally(model.dispose);

  let scores: Scores | string;
  try {
    const { report, folds } = await (base
      ? holdOut(base, samples, partOf(job, trained, 1, 'testing on held-out examples'))
      : validate(method, samples, partOf(job, trained, 1, 'cross-validating')));
    scores = { ...report, folds, errorCount: report.errors.length, errors: report.errors.slice(0, MAX_ERRORS) };
  } catch (error) {
    job.signal.throwIfAborted();
    scores = (error as Error).message;
  }
  return { source: new Blob([bytes]), method: model.method, labels: model.labels, scores };
}

async function validate(method: Method, samples: Sample[], job: Job) {
  const fewest = Math.min(...Array.from(textsByLabel(samples).values(), ({ size }) => size));
  if (fewest < 2) throw new Error('give each label at least 2 different examples');
  const folds = Math.min(FOLDS, fewest);
  return { folds, report: await crossValidate(samples, { method, folds, ...job }) };
}

async function extend(base: string | Blob, samples: Sample[], job: Job): Promise<Model> {
  const model = await loadModel(base, partOf(job, 0, 0.5)).catch((error) => {
    throw new Error(downloadFailure('The shipped UniLID model', error));
  });
  await model.add(samples, partOf(job, 0.5, 1));
  return model;
}

/** Tests on every fifth text of each label, with the base's labels competing. */
async function holdOut(base: string | Blob, samples: Sample[], job: Job) {
  const everyFifth = (texts: Set<string>) => [...texts].filter((_, index) => index % FOLDS === FOLDS - 1);
  const held = new Set([...textsByLabel(samples).values()].flatMap(everyFifth));
  if (!held.size) throw new Error(`give a label at least ${FOLDS} different examples`);
  const rest = samples.filter(({ text }) => !held.has(text));
  const test = samples.filter(({ text }) => held.has(text));
  const model = await extend(base, rest, partOf(job, 0, 0.9));
  return { folds: 1, report: await model.evaluate(test, partOf(job, 0.9, 1)).finally(model.dispose) };
}
