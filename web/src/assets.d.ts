// scripts/bundle gives these imports as text.

declare module '*.gz' {
  /** A profile is inflated first. */
  const base64: string;
  export default base64;
}

declare module '*.wasm' {
  /** For ascii.ts to read. */
  const ascii: string;
  export default ascii;
}
