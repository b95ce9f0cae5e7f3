const FIRST = 0x28;
const COUNT = 87;
const NO_PREFIX = 0x24;

/** Reads the bytes that scripts/bundle/spelling.go spelt in ASCII. */
export function unspell(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let at = 0; at < text.length; ) {
    const code = text.charCodeAt(at++);
    bytes[length++] = code >= FIRST ? code - FIRST : (code - NO_PREFIX) * COUNT + text.charCodeAt(at++) - FIRST;
  }
  return bytes.subarray(0, length);
}

/** Moves an offset forward, if need be, so that it does not cut the spelling of a byte. */
export function byteBoundary(text: string, at: number): number {
  return text.charCodeAt(at - 1) < FIRST ? at + 1 : at;
}
