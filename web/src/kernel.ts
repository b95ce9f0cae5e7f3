// The other side of wasm/cmd/kernel: it moves text in and numbers out.

import { kernelModule } from './kernel-module.ts';
import { decodeUtf8 } from './utf8.ts';

interface Exports {
  mem: WebAssembly.Memory;
  measure(file: number, length: number): number;
  load(state: number, file: number, length: number): number;
  fact(state: number, which: number): number;
  windowStart(length: number, window: number): number;
  wish(state: number, role: number, length: number): number;
  settle(state: number, choice: number, isUniform: number): number;
  rank(state: number, choice: number, length: number, top: number): number;
  explain(state: number, choice: number, length: number): number;
  segment(state: number, choice: number, length: number, isLast: number): number;
}

/** A kernel with a profile loaded. Its memory never grows again, so the views stay valid. */
export interface Kernel {
  wasm: Exports;
  state: number;
  input: Uint16Array;
  /** Two views of `detect.Answer`: four integers and a float each. */
  integers: Int32Array;
  floats: Float64Array;
  /** A line for each label, with fields parted by tabs. */
  lines: string[];
}

// These mirror package text.
export const MAX_UNITS = 8192;
const WINDOWS = 16;
const WINDOW_UNITS = 256;

const PAGE = 65536;
const [INPUT, ANSWERS, NAMES, NAMES_LENGTH] = [0, 1, 2, 3];

/** By `model.Problem`. */
const PROBLEMS = [
  '',
  'it is not an Isogloss profile',
  "it is a lab model. Open it with loadModel from 'isogloss/lab'",
  'it is in a newer format. Update isogloss',
  'it is truncated',
  'it was altered: its checksum does not match',
  'it is malformed',
];

export function startKernel(profile: Uint8Array): Kernel {
  const compiled = kernelModule(); // first, as it explains a host with no WebAssembly
  const wasm = new WebAssembly.Instance(compiled).exports as unknown as Exports;
  const allocate = (bytes: number) => wasm.mem.grow(Math.ceil(bytes / PAGE)) * PAGE;
  const file = allocate(profile.length);
  new Uint8Array(wasm.mem.buffer).set(profile, file);
  const size = wasm.measure(file, profile.length);
  const state = size > 0 ? allocate(size) : 0;
  const problem = state ? wasm.load(state, file, profile.length) : -size;
  if (problem) throw new Error(`Cannot load the profile: ${PROBLEMS[problem]}`);

  const { buffer } = wasm.mem;
  const address = (which: number) => state + wasm.fact(state, which);
  const names = new Uint8Array(buffer, address(NAMES), wasm.fact(state, NAMES_LENGTH) - 1);
  return {
    wasm,
    state,
    input: new Uint16Array(buffer, address(INPUT), MAX_UNITS),
    integers: new Int32Array(buffer, address(ANSWERS)),
    floats: new Float64Array(buffer, address(ANSWERS)),
    lines: decodeUtf8(names).split('\n'),
  };
}

export function copyUnits({ input }: Kernel, text: string, from: number, count: number, to: number): void {
  for (let i = 0; i < count; i++) input[to + i] = text.charCodeAt(from + i);
}

/** Copies a text in, or the windows that the kernel picks of a long one. */
export function copyText(kernel: Kernel, text: string): void {
  if (text.length <= MAX_UNITS) {
    copyUnits(kernel, text, 0, text.length, 0);
    return;
  }
  for (let window = 0; window < WINDOWS; window++) {
    copyUnits(kernel, text, kernel.wasm.windowStart(text.length, window), WINDOW_UNITS, window * WINDOW_UNITS);
  }
}
