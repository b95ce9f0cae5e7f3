type Bytes = Uint8Array<ArrayBuffer>;

/** Decodes with the fastest means that the host has. */
export function decodeBase64(text: string): Bytes {
  const { fromBase64 } = Uint8Array as { fromBase64?: (text: string) => Bytes };
  if (fromBase64) return fromBase64(text);

  // Read off globalThis, since bundlers answer a bare `Buffer` by adding a polyfill to the app.
  const buffer = globalThis.Buffer?.from(text, 'base64');
  if (buffer) return new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.length);

  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
