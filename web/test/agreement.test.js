import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { cases, declarationCodes, paragraphs, seeded, strangeText } from './support/texts.js';

const PROFILE = 'models/standard.isogloss.gz';
const go = (args, input) => execFileSync('go', args, { input, encoding: 'utf8', maxBuffer: 1e8 });

const random = seeded(1);
const texts = [
  ...cases.map(({ text }) => text.slice(0, 8000)),
  ...declarationCodes.flatMap((code) => paragraphs(code).slice(3, 5)),
  ...Array.from({ length: 500 }, () => strangeText(random).toWellFormed()),
];

/** What a module's exports answer for each text: its three best labels, and its spans. */
function answersOf(wasm) {
  const profile = gunzipSync(readFileSync(PROFILE));
  const allocate = (bytes) => wasm.mem.grow(Math.ceil(bytes / 65536)) * 65536;
  const file = allocate(profile.length);
  new Uint8Array(wasm.mem.buffer).set(profile, file);
  const state = allocate(wasm.measure(file, profile.length));
  assert.equal(wasm.load(state, file, profile.length), 0);
  const [input, output] = [0, 1].map((which) => state + wasm.fact(state, which));
  const read = (count) =>
    Array.from({ length: count }, (_, i) => {
      const [Label, Reliable, Start, End] = new Int32Array(wasm.mem.buffer, output + 24 * i, 4);
      return { Label, Reliable, Start, End, Confidence: new Float64Array(wasm.mem.buffer, output + 24 * i + 16, 1)[0] };
    });
  return texts.map((text) => {
    Buffer.from(wasm.mem.buffer).write(text, input, 'utf16le');
    return [read(wasm.rank(state, 0, text.length, 3)), read(wasm.segment(state, 0, text.length, 1))];
  });
}

test('the pruned module, the stock module and native Go give the same bits', async () => {
  const prunedModule = new WebAssembly.Module(readFileSync('build/kernel.wasm'));
  assert.deepEqual(WebAssembly.Module.imports(prunedModule), []);
  const pruned = answersOf(new WebAssembly.Instance(prunedModule).exports);
  assert.ok(new Set(pruned.map(([[best]]) => best.Label)).size > 200);

  await import(`${go(['env', 'GOROOT']).trim()}/lib/wasm/wasm_exec.js`);
  const runtime = new globalThis.Go();
  const { instance } = await WebAssembly.instantiate(readFileSync('build/kernel.stock.wasm'), runtime.importObject);
  runtime.run(instance);
  assert.deepEqual(answersOf(instance.exports), pruned);

  assert.deepEqual(JSON.parse(go(['run', './web/test/support/native', PROFILE], JSON.stringify(texts))), pruned);
});
