// The other side of wasm/kernel: it moves text in and numbers out.

import * as go from './constants.ts';
import { kernelModule } from './kernel-module.ts';
import { decodeUtf8 } from './utf8.ts';

interface Exports {
  mem: WebAssembly.Memory;
  measure(file: number, length: number): number;
  load(state: number, file: number, length: number): number;
  windowStart(length: number, window: number): number;
  addTag(state: number, role: number, length: number): number;
  compileOptions(state: number, slot: number, isUniform: number): number;
  rank(state: number, slot: number, length: number, top: number): number;
  explain(state: number, slot: number, length: number): number;
  segment(state: number, slot: number, length: number, isLast: number): number;
}

/** A kernel with a profile loaded. Its memory never grows again, so the views stay valid. */
export interface Kernel {
  wasm: Exports;
  state: number;
  input: Uint16Array;
  /** Two views of the array of `detect.Answer`. */
  integers: Int32Array;
  floats: Float64Array;
  /** A line for each label, with fields parted by tabs. */
  lines: string[];
}

const PAGE = 65536;

export function startKernel(profile: Uint8Array): Kernel {
  const compiled = kernelModule(); // first, as it explains a host with no WebAssembly
  const wasm = new WebAssembly.Instance(compiled).exports as unknown as Exports;
  const allocate = (bytes: number) => wasm.mem.grow(Math.ceil(bytes / PAGE)) * PAGE;
  const file = allocate(profile.length);
  new Uint8Array(wasm.mem.buffer).set(profile, file);
  const size = wasm.measure(file, profile.length);
  const state = size > 0 ? allocate(size) : 0;
  const error = state ? wasm.load(state, file, profile.length) : -size;
  if (error) throw new Error(`Cannot load the profile: ${go.LOAD_ERRORS[error]}`);

  const { buffer } = wasm.mem;
  const [namesLength] = new Int32Array(buffer, state + go.NAMES_LENGTH_OFFSET, 1);
  const names = new Uint8Array(buffer, state + go.NAMES_OFFSET, namesLength - 1);
  return {
    wasm,
    state,
    input: new Uint16Array(buffer, state + go.INPUT_OFFSET, go.MAX_UNITS),
    integers: new Int32Array(buffer, state + go.ANSWERS_OFFSET),
    floats: new Float64Array(buffer, state + go.ANSWERS_OFFSET),
    lines: decodeUtf8(names).split('\n'),
  };
}

export function copyUnits({ input }: Kernel, text: string, from: number, count: number, to: number): void {
  for (let i = 0; i < count; i++) input[to + i] = text.charCodeAt(from + i);
}

/** Copies a text in, or the windows that the kernel picks of a long one. */
export function copyText(kernel: Kernel, text: string): void {
  if (text.length <= go.MAX_UNITS) {
    copyUnits(kernel, text, 0, text.length, 0);
    return;
  }
  for (let window = 0; window < go.WINDOWS; window++) {
    copyUnits(kernel, text, kernel.wasm.windowStart(text.length, window), go.WINDOW_UNITS, window * go.WINDOW_UNITS);
  }
}
