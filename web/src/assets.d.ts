// scripts/bundle gives these imports as text.

declare module '*.gz' {
  /** A profile is inflated first. */
  const base64: string;
  export default base64;
}

declare module '*.wasm' {
  /** For spelling.ts to read. */
  const spelt: string;
  export default spelt;
}
