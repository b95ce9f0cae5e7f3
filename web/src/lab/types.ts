/** The public types of `isogloss/lab`. */

import type { METHODS, TABLE_FORMATS } from '../constants.ts';

/** One labelled text. Text that fits several labels names them all. */
export interface Sample {
  label: string | readonly string[];
  text: string;
}

/** The four published methods, then their baselines. */
export type Method = (typeof METHODS)[number];

export interface Progress {
  /** What is being done, in a few plain words: `'learning the vocabulary'`. */
  stage: string;
  /** The share of the whole job that is done. It rises from 0 to 1. */
  fraction: number;
}

/** Options of every call that takes time. */
export interface JobOptions {
  onProgress?: ((progress: Progress) => void) | undefined;
  /** Aborting rejects with the signal's reason, and changes no model. */
  signal?: AbortSignal | undefined;
}

interface CommonOptions extends JobOptions {
  /** Starts from the paper's settings, not from the ones that score best. Other options still apply. */
  published?: boolean;
  /** Seeds every random choice. The default is 0. */
  seed?: number;
}

export interface UnilidOptions extends CommonOptions {
  method?: 'unilid';
  /** The most tokens that the learnt vocabulary holds. */
  vocabularySize?: number;
  /** The text of a Hugging Face `tokenizer.json`. Its tokens, normaliser and pre-tokeniser are borrowed. */
  tokenizer?: string;
  /** Rounds of expectation-maximisation for each label. */
  rounds?: number;
  /** The longest learnt token in characters, whole words apart. */
  maxTokenLength?: number;
  /** The least expected count at which a label keeps its own probability for a token. Higher makes smaller files. */
  minCount?: number;
  /** Keeps tokens inside words, and gives each word a space on both sides. */
  words?: boolean;
  /** The share of each label's probability that follows all labels together. 0 gives the paper's fixed floor. */
  smoothing?: number;
  /** Lower-cases the text and turns digits into 0. */
  fold?: boolean;
  /** Adds the authors' later calibration, for samples in which some labels have 100,000 rows and others few. */
  calibrate?: boolean;
}

export interface LinearOptions extends CommonOptions {
  method: 'svm' | 'logistic' | 'naive-bayes';
  /** The cost of a training error, for `svm` and `logistic`. */
  c?: number;
  /** The count added to every feature, for `naive-bayes`. */
  alpha?: number;
  /** The longest character n-gram, from 1 to 6. */
  maxNgram?: number;
  /** Keeps only so many features, those that most samples hold. */
  maxFeatures?: number;
  /** Weighs each label's rows so that all labels count alike. */
  balanced?: boolean;
  /** Replaces capitalised words that do not open a sentence with `$NE$`. */
  maskNames?: boolean;
  /** Tries this many random settings under stratified 5-fold cross-validation, and keeps the best. */
  search?: number;
}

export interface GeometricOptions extends CommonOptions {
  method: 'geometric';
  /** Centroids of letters (1) or of letter pairs (2). */
  ngram?: 1 | 2;
  /** `'latin'` is the paper's 27 symbols; `'learnt'` takes the letters of the samples. */
  alphabet?: 'learnt' | 'latin';
  /** Compares the square roots of the shares, so that common n-grams do not drown rare ones. */
  root?: boolean;
}

/** A language's letter and bigram counts, for the compositional method. */
export interface CountProfile {
  label: string;
  letters: Record<string, number>;
  bigrams: Record<string, number>;
  /** The letters that earn the diacritic bonus. */
  diacritics?: string;
}

export interface CompositionalOptions extends CommonOptions {
  method: 'compositional';
  /** How many of its commonest letters each label adds to the inventory. */
  letters?: number;
  /** How many of its commonest bigrams each label adds to the inventory. */
  bigrams?: number;
  /** δ, added to every count. */
  delta?: number;
  /** λc, the weight of the distance on letters. */
  letterWeight?: number;
  /** λb, the weight of the distance on bigrams. */
  bigramWeight?: number;
  /** α: how fast the diacritic bonus fades with length. */
  alpha?: number;
  /** β: the size of the diacritic bonus. */
  beta?: number;
  /** Picks α and β by a grid search on the samples. */
  gridSearch?: boolean;
  /** Rescales all profiles to one length, so that short text favours none. */
  equalise?: boolean;
  /** `'euclidean'` and `'manhattan'` are the paper's baselines, on plain shares. */
  distance?: 'aitchison' | 'euclidean' | 'manhattan';
  /** Given counts, in place of counts from the samples, which may then be `[]`. */
  profiles?: readonly CountProfile[];
}

export interface CavnarTrenkleOptions extends CommonOptions {
  method: 'cavnar-trenkle';
  /** How many n-grams a ranking holds. */
  profileSize?: number;
}

export type TrainOptions =
  UnilidOptions | LinearOptions | GeometricOptions | CompositionalOptions | CavnarTrenkleOptions;

export type CrossValidateOptions = TrainOptions & {
  /** The default is 5. Every label needs at least this many samples. */
  folds?: number;
};

export interface Result {
  /** The label as it was given, or `'und'` for text in which the model finds nothing to go by. */
  tag: string;
  /** From 0 to 1; over all labels it sums to 1. It is 0 for `'und'`. */
  confidence: number;
}

/** A letter, n-gram, word or token, and how strongly it marks a label. A space in it is a word's edge. */
export interface Feature {
  feature: string;
  weight: number;
}

interface ExplanationBase {
  result: Result;
  /** Null for `'und'`, where every list of the explanation is empty. */
  runnerUp: Result | null;
}

/** One feature's part in a distance. */
export interface Term {
  feature: string;
  /** The feature's coordinate in the text, in the winner's profile and in the runner-up's. */
  text: number;
  winner: number;
  runnerUp: number;
  /** How much nearer it brings the winner than the runner-up. Below 0, it speaks for the runner-up. */
  weight: number;
}

/** Coordinates are shares of n-grams (or their roots) for `geometric`, and ranks for `cavnar-trenkle`. */
export interface DistanceExplanation extends ExplanationBase {
  method: 'geometric' | 'cavnar-trenkle';
  /** To each label's centroid or ranking, nearest first. */
  distances: { tag: string; distance: number }[];
  /** The text's n-grams, weightiest first. */
  terms: Term[];
}

export interface CompositionalExplanation extends ExplanationBase {
  method: 'compositional';
  /** Lowest first. `score` is `letters + bigrams - bonus`; the two distances are already weighted. */
  scores: { tag: string; score: number; letters: number; bigrams: number; bonus: number }[];
  /** The text's letters and bigrams, weightiest first. Coordinates are centred log-ratios. */
  terms: (Term & { kind: 'letter' | 'bigram' })[];
}

export interface LinearExplanation extends ExplanationBase {
  method: 'svm' | 'logistic' | 'naive-bayes';
  /** Highest first. */
  scores: { tag: string; score: number }[];
  /** The text's features, weightiest first. `weight` is a feature's part in the winner's lead over the runner-up. */
  features: (Feature & { kind: 'word' | 'characters' })[];
  /** The rest of the lead: the intercepts, and features past `limit`. */
  base: number;
}

export interface UnilidExplanation extends ExplanationBase {
  method: 'unilid';
  /** Each label's own cut of the text, likeliest first. Tokens that split a character are shown as one. */
  cuts: { tag: string; logProbability: number; tokens: { text: string; logProbability: number }[] }[];
}

/** Why a model answered as it did. Switch on `method`. */
export type Explanation = DistanceExplanation | CompositionalExplanation | LinearExplanation | UnilidExplanation;

export interface ExplainOptions {
  /** How many labels to list. The default is 5. */
  top?: number;
  /** How many terms or features to list. The default is 20. */
  limit?: number;
}

export interface LabelScore {
  label: string;
  /** How many samples have this label. */
  support: number;
  precision: number;
  recall: number;
  f1: number;
  falsePositiveRate: number;
}

export interface Mistake {
  /** The sample's place in the array that was given. */
  index: number;
  text: string;
  label: string;
  predicted: string;
  confidence: number;
}

/** Shares run from 0 to 1. */
export interface Report {
  /** The share of samples answered rightly. */
  accuracy: number;
  /** The mean F1 of the labels that the samples have. */
  macroF1: number;
  /** The mean, over the same labels, of the share of other samples that were given the label. */
  falsePositiveRate: number;
  /** Every label that a sample has or was given, `'und'` included. */
  labels: LabelScore[];
  /** `confusion[i][j]` counts the samples of `labels[i]` that were answered `labels[j]`. */
  confusion: number[][];
  /** Every wrong answer, in the samples' order. */
  errors: Mistake[];
}

export interface Model {
  readonly method: Method;
  readonly labels: readonly string[];
  /** Whether `add` works: it does for `unilid`, `geometric`, `compositional` and `cavnar-trenkle`. */
  readonly canAdd: boolean;
  /** The method's options as it was trained, with what a search chose. */
  readonly settings: Readonly<Record<string, string | number | boolean>>;
  detect(text: string): Result;
  detectMany(texts: Iterable<string>): Result[];
  /** Results, best first; 5 by default. */
  rank(text: string, options?: { top?: number }): Result[];
  explain(text: string, options?: ExplainOptions): Explanation;
  /** What most marks a label, strongest first; 20 by default. */
  features(label: string, options?: { top?: number }): Feature[];
  /** Learns new labels, and leaves the others untouched. A label that the model knows rejects. */
  add(samples: readonly Sample[], options?: JobOptions): Promise<void>;
  evaluate(samples: readonly Sample[], options?: JobOptions): Promise<Report>;
  /** The bytes of a `.lab.gz` file. */
  save(options?: JobOptions): Promise<Uint8Array<ArrayBuffer>>;
  /** Frees the model's memory now, not when it is garbage-collected. Later calls throw. */
  dispose(): void;
}

export type TableFormat = (typeof TABLE_FORMATS)[number];

/** A file's cells. Every row has one cell for each column. */
export interface Table {
  columns: string[];
  rows: string[][];
  format: TableFormat;
  /** The numbers of the lines that have content but are no row: titles, and repeats of the header. */
  skipped: number[];
}

/** A file, its bytes, or its text. */
export type TableSource = Blob | ArrayBuffer | ArrayBufferView | string;

export interface SampleColumns extends JobOptions {
  /** The name of the column of labels. By default it is worked out. */
  label?: string | undefined;
  /** The name of the column of texts. By default it is worked out. */
  text?: string | undefined;
}

/** A column to add to a table. If its values are all numbers, JSON gets them as numbers. */
export interface AddedColumn {
  name: string;
  values: readonly (string | number | null)[];
}

export interface WrittenTable {
  bytes: Uint8Array<ArrayBuffer>;
  /** The file's own format, but `'tsv'` for plain text and fastText lines. It is also the usual extension. */
  format: TableFormat;
  /** The names of the new columns, numbered where the table had them already. */
  added: string[];
  /** How many cells got a leading apostrophe, so that no spreadsheet runs them as a formula. */
  escaped: number;
}
