/** Says why a host refused to compile one of the package's own modules, and what to do. */
export function compileError(wasm: BufferSource, cause: unknown): Error {
  // A policy forbids compiling but not validating, which tells the two causes apart.
  const message = globalThis.WebAssembly?.validate(wasm)
    ? "Isogloss may not compile WebAssembly here. Add 'wasm-unsafe-eval' to script-src in the Content Security Policy; on Cloudflare Workers, bundle with the workerd condition."
    : 'Isogloss needs WebAssembly with SIMD. Turn it on, or update to Chrome 91, Firefox 89, Safari 16.4, Node 20 or later.';
  return new Error(message, { cause });
}
