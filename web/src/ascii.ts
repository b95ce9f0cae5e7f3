import { ASCII_COUNT as COUNT, ASCII_FIRST as FIRST, ASCII_NO_PREFIX as NO_PREFIX } from './constants.ts';

/** Reads the bytes that scripts/bundle/ascii.go encoded. */
export function decodeAscii(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let at = 0; at < text.length; ) {
    const code = text.charCodeAt(at++);
    bytes[length++] = code >= FIRST ? code - FIRST : (code - NO_PREFIX) * COUNT + text.charCodeAt(at++) - FIRST;
  }
  return bytes.subarray(0, length);
}

/** Moves an offset forward, if need be, so that it does not cut the encoding of a byte. */
export function byteBoundary(text: string, at: number): number {
  return text.charCodeAt(at - 1) < FIRST ? at + 1 : at;
}
