export const number = (value: number) => value.toLocaleString('en');

export const count = (value: number, noun: string) => `${number(value)} ${noun}${value === 1 ? '' : 's'}`;

/** Only all and none round to 100% and 0%. */
export function percent(share: number): string {
  if (share > 0.999 && share < 1) return '>99.9%';
  if (share > 0 && share < 0.001) return '<0.1%';
  return `${Number((share * 100).toFixed(1))}%`;
}

/** Rounds a confidence down, so that only certainty reads as 1. */
export const threeDecimals = (confidence: number) => Math.floor(confidence * 1e3) / 1e3;

export const size = (bytes: number) =>
  bytes < 999_500 ? `${Math.max(1, Math.round(bytes / 1e3))} KB` : `${(bytes / 1e6).toFixed(1)} MB`;

export function duration(milliseconds: number): string {
  const [value, unit] =
    milliseconds < 1
      ? [milliseconds * 1e3, 'µs']
      : milliseconds < 1e3
        ? [milliseconds, 'ms']
        : [milliseconds / 1e3, 's'];
  return `${Number(value.toPrecision(2))} ${unit}`;
}

export const signed = (value: number) => `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(2)}`;

/** The start of a text, not cut inside a surrogate pair. */
export const head = (text: string, length: number) =>
  text.length > length ? text.slice(0, length).replace(/[\ud800-\udbff]$/, '') : text;

export const shorten = (text: string, length: number) => (text.length > length ? `${head(text, length)}…` : text);

export const showSpaces = (text: string) => text.replace(/\s/g, '·');

export const capitalise = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** What went wrong, as a sentence. */
export const reasonOf = (error: unknown) =>
  capitalise(error instanceof Error ? error.message : String(error)).replace(/[^.?!]$/, '$&.');

export const downloadFailure = (what: string, error: unknown) =>
  `${what} could not be loaded. Check your connection and try again; if that fails, reload the page. (${reasonOf(error)})`;
