// scripts/bundle gives these imports as base64: a profile inflated, any other file as it is.
// The lab's wasm alone is spelt as lab/spelling.ts reads it.

declare module '*.gz' {
  const base64: string;
  export default base64;
}

declare module '*.wasm' {
  const base64: string;
  export default base64;
}
