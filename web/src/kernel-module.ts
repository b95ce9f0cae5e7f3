// For workerd, scripts/bundle replaces this file with an import of the .wasm file.

import kernel from '../../build/kernel.wasm';
import { decodeAscii } from './ascii.ts';
import { compileError } from './compile-error.ts';

let compiled: WebAssembly.Module | undefined;

/** The kernel, compiled on the first call. */
export function kernelModule(): WebAssembly.Module {
  if (compiled) return compiled;
  const wasm = decodeAscii(kernel);
  try {
    compiled = new WebAssembly.Module(wasm);
  } catch (cause) {
    throw compileError(wasm, cause);
  }
  return compiled;
}
