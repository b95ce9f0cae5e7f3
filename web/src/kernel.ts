// The other side of wasm/kernel: it moves text in and numbers out.

import * as go from './constants.ts';
import { kernelModule } from './kernel-module.ts';
import { decodeUtf8 } from './utf8.ts';

interface Exports {
  mem: WebAssembly.Memory;
  measure(file: number, length: number): number;
  load(state: number, file: number, length: number, keywordUnits: number): number;
  addTag(state: number, role: number, length: number): number;
  compileOptions(state: number, slot: number, isUniform: number): number;
  windowStart(length: number, window: number): number;
  sampleWindows(state: number, total: number): number;
  strip(state: number, units: number, length: number, keepsQuotes: number): void;
  sampleProse(state: number, units: number, length: number): void;
  rank(state: number, slot: number, length: number, top: number): number;
  explain(state: number, slot: number, length: number): number;
  segment(state: number, slot: number, units: number, length: number): number;
  rescore(state: number, slot: number, label: number): void;
}

/** Growing the memory empties these. */
interface Views {
  input: Uint16Array;
  /** Two views of the array of `detect.Answer`. */
  integers: Int32Array;
  floats: Float64Array;
}

/** A kernel with a profile loaded. */
export interface Kernel extends Views {
  wasm: Exports;
  state: number;
  /** Where a whole text goes. It is last in the memory, which grows to hold it. */
  wholeText: number;
  /** A line for each label, with fields parted by tabs. */
  lines: string[];
}

const PAGE = 65536;

const viewsOf = ({ mem: { buffer } }: Exports, state: number): Views => ({
  input: new Uint16Array(buffer, state + go.INPUT_OFFSET, go.MAX_UNITS),
  integers: new Int32Array(buffer, state + go.ANSWERS_OFFSET),
  floats: new Float64Array(buffer, state + go.ANSWERS_OFFSET),
});

export function startKernel(profile: Uint8Array): Kernel {
  const compiled = kernelModule(); // first, as it explains a host with no WebAssembly
  const wasm = new WebAssembly.Instance(compiled).exports as unknown as Exports;
  const allocate = (bytes: number) => wasm.mem.grow(Math.ceil(bytes / PAGE)) * PAGE;
  const check = (error: number) => {
    if (error > 0) throw new Error(`Cannot load the profile: ${go.LOAD_ERRORS[error]}`);
  };
  const file = allocate(profile.length);
  new Uint8Array(wasm.mem.buffer).set(profile, file);
  const size = wasm.measure(file, profile.length);
  check(-size);
  const state = allocate(size);
  const wholeText = allocate(PAGE);
  const views = viewsOf(wasm, state);
  copyUnits(views.input, go.KEYWORDS, 0, go.KEYWORDS.length, 0);
  check(wasm.load(state, file, profile.length, go.KEYWORDS.length));

  const [namesLength] = new Int32Array(wasm.mem.buffer, state + go.NAMES_LENGTH_OFFSET, 1);
  const names = new Uint8Array(wasm.mem.buffer, state + go.NAMES_OFFSET, namesLength - 1);
  return { wasm, state, wholeText, ...views, lines: decodeUtf8(names).split('\n') };
}

export function copyUnits(target: Uint16Array, text: string, from: number, count: number, to: number): void {
  for (let i = 0; i < count; i++) target[to + i] = text.charCodeAt(from + i);
}

/** Copies so many units of a text to `wholeText`, and blanks their markup. */
export function stripText(kernel: Kernel, text: string, length: number, keepsQuotes: boolean): void {
  const { wasm, state, wholeText } = kernel;
  const missing = wholeText + 2 * length - wasm.mem.buffer.byteLength;
  if (missing > 0) {
    wasm.mem.grow(Math.ceil(missing / PAGE));
    Object.assign(kernel, viewsOf(wasm, state));
  }
  copyUnits(new Uint16Array(wasm.mem.buffer, wholeText, length), text, 0, length, 0);
  wasm.strip(state, wholeText, length, Number(keepsQuotes));
}

/** Copies a text in, or has the kernel sample a long one. */
export function copyText(kernel: Kernel, text: string): void {
  if (text.length <= go.MAX_UNITS) copyUnits(kernel.input, text, 0, text.length, 0);
  else sampleText(kernel, text);
}

function sampleText(kernel: Kernel, text: string): void {
  const { wasm, state } = kernel;
  for (let window = 0; window < go.WINDOWS; window++) {
    copyUnits(kernel.input, text, wasm.windowStart(text.length, window), go.WINDOW_UNITS, window * go.WINDOW_UNITS);
  }
  if (!wasm.sampleWindows(state, text.length)) return;
  const length = Math.min(text.length, go.MAX_MARKUP_UNITS);
  stripText(kernel, text, length, false);
  wasm.sampleProse(state, kernel.wholeText, length);
}
