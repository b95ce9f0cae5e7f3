/** The language of a text. */
export interface Result {
  /** Fit for an HTML `lang` attribute: `de`, `zh-Hant`, `sr-Latn`, or `und` for text with no language. */
  tag: string;
  /** The canonical BCP 47 language subtag. */
  language: string;
  /** ISO 15924, or `Zzzz` for `und`. */
  script: string;
  /** A probability: with default options, about 80% of the answers given 0.8 are right. */
  confidence: number;
  /** Safe to act on without asking the user. */
  reliable: boolean;
}

/** A stretch of text in one language. Offsets count UTF-16 units. */
export interface Span extends Result {
  start: number;
  end: number;
}

/** A word, and how far it favours the result (above 0) or the runner-up (below 0). */
export interface Evidence {
  start: number;
  end: number;
  weight: number;
}

export interface Explanation {
  result: Result;
  /** The second of `rank`, or null when the script alone decided or the result is `und`. */
  runnerUp: Result | null;
  /** `ln(result.confidence / runnerUp.confidence)`: the sum of `base` and all weights. 0 without a runner-up. */
  lead: number;
  /** The part of the lead that comes from `prior` and `prefer`. */
  base: number;
  evidence: Evidence[];
}

/** A label that a model can answer. */
export interface Language {
  tag: string;
  language: string;
  script: string;
  iso6393: string;
  /** In English. */
  name: string;
  nativeName?: string;
  dir: 'ltr' | 'rtl';
}

/** Tags may be written as people have them: `en-US`, `EN`, `pt_BR`, `eng`, `no`, `zh-TW`. */
export interface Options {
  /** The only tags that may be answered. */
  only?: readonly string[] | undefined;
  /** Tags that may not be answered. */
  exclude?: readonly string[] | undefined;
  /** Tags that the user probably writes, such as `navigator.languages`. Unknown ones are ignored. */
  prefer?: readonly string[] | undefined;
  /** `'popular'`, the default, lets widely written languages win ties. */
  prior?: 'popular' | 'uniform' | undefined;
}

export interface RankOptions extends Options {
  /** The most results to give: 5 by default, or `Infinity` for all. */
  top?: number | undefined;
}

export interface Detector {
  /** Names the language of a text. The number lets `texts.map(detect)` pass an index, which is ignored. */
  detect(text: string, options?: Options | number): Result;
  /** Gives one result for each text. */
  detectMany(texts: Iterable<string>, options?: Options): Result[];
  /** Gives the likeliest languages, best first. The first is what `detect` gives. */
  rank(text: string, options?: RankOptions): Result[];
  /** Cuts mixed text into spans, which are in order and cover all of it. */
  segment(text: string, options?: Options): Span[];
  /** Says which words put the result ahead of the runner-up. */
  explain(text: string, options?: Options): Explanation;
  /** Lists the model's labels. */
  languages(): Language[];
  /** Gives the model's tag for a locale, or undefined. */
  supports(locale: string): string | undefined;
  /** Makes a detector with these options as its defaults. It shares this one's model. */
  createDetector(options?: RankOptions): Detector;
}
