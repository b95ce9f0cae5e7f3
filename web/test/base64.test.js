import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decodeBase64 } from '../src/base64.ts';

test('base64 decodes to plain bytes, with Buffer and without', (t) => {
  const samples = [0, 1, 2, 3, 256, 10_000].map((length) => Uint8Array.from({ length }, (_, i) => i * 7));
  const texts = samples.map((bytes) => Buffer.from(bytes).toString('base64'));
  assert.deepEqual(texts.map(decodeBase64), samples);

  const original = globalThis.Buffer;
  t.after(() => Object.assign(globalThis, { Buffer: original }));
  globalThis.Buffer = undefined;
  assert.deepEqual(texts.map(decodeBase64), samples);
});
