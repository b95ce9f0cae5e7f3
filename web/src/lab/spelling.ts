import { breathe } from './breathe.ts';

const FIRST = 0x28;
const COUNT = 87;
const NO_PREFIX = 0x24;
const CHUNK = 1 << 18;

/** Reads the bytes that scripts/bundle/lab.go spelt in ASCII, a few milliseconds at a time. */
export async function unspell(text: string): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  let at = 0;
  const read = (end: number) => {
    while (at < end) {
      const code = text.charCodeAt(at++);
      bytes[length++] = code >= FIRST ? code - FIRST : (code - NO_PREFIX) * COUNT + text.charCodeAt(at++) - FIRST;
    }
  };
  while (at < text.length) {
    await breathe();
    read(Math.min(at + CHUNK, text.length));
  }
  return bytes.subarray(0, length);
}
