import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { ANSWER_SIZE, ANSWERS_OFFSET, INPUT_OFFSET, KEYWORDS, MAX_UNITS, ROLES } from '../src/constants.ts';
import { cases, declarationCodes, paragraphs, seeded, strangeText } from './support/texts.js';

const go = (args, input) => execFileSync('go', args, { input, encoding: 'utf8', maxBuffer: 1e8 });
await import(`${go(['env', 'GOROOT']).trim()}/lib/wasm/wasm_exec.js`);

const random = seeded(1);
const texts = [
  ...cases.map(({ text }) => text),
  ...declarationCodes.flatMap((code) => paragraphs(code).slice(3, 4)),
  ...['eng', 'rus', 'jpn'].map((code) => paragraphs(code).join('\n').repeat(4)),
  ...Array.from({ length: 500 }, () => strangeText(random)),
];
const OPTIONS = [
  {},
  { only: ['en', 'de-CH', 'ru', 'zh_TW'] },
  { exclude: ['en', 'ru-Cyrl', 'ja'], isUniform: 1 },
  { prefer: ['no', 'uk', 'tlh', '𝐚'.repeat(200)] },
];

const unitsOf = (text) => Array.from({ length: text.length }, (_, i) => text.charCodeAt(i));
const call = (name, text, ...args) => ({
  name,
  input: unitsOf(name === 'strip' ? text : text.slice(0, MAX_UNITS)),
  args,
});
const calls = [
  ...OPTIONS.flatMap((options, slot) => [
    ...ROLES.flatMap((name, role) => (options[name] ?? []).map((tag) => call('addTag', tag, role, tag.length))),
    call('compileOptions', '', slot, options.isUniform ?? 0),
  ]),
  ...texts.flatMap((text, i) => [
    call('windowStart', '', MAX_UNITS + 1000 * text.length, i % 16),
    call('rank', text, 0, Math.min(text.length, MAX_UNITS), 3),
    call('rank', text, 1 + (i % 3), Math.min(text.length, MAX_UNITS), 1 + random(20)),
    call('sampleWindows', text.repeat(i % 8 === 0 ? 50 : 0), 2 * MAX_UNITS),
    call('explain', '', i % 4, 2 * MAX_UNITS),
    call('explain', text, i % 4, Math.min(text.length, MAX_UNITS)),
    call('strip', text, i % 2),
    call('segment', '', i % 4),
    call('sampleProse', ''),
    call('rescore', '', i % 4, i % 50),
  ]),
];

/** What each call returns, with the bytes of its answers. support/native does the same. */
function resultsOf(wasm, path) {
  const profile = gunzipSync(readFileSync(path));
  const allocate = (bytes) => wasm.mem.grow(Math.ceil(bytes / 65536)) * 65536;
  const file = allocate(profile.length);
  new Uint8Array(wasm.mem.buffer).set(profile, file);
  const size = wasm.measure(file, profile.length);
  const state = allocate(size);
  const whole = allocate(2 * Math.max(...texts.map(({ length }) => length)));
  const write = (units, at) => new Uint16Array(wasm.mem.buffer, at).set(units);
  write(unitsOf(KEYWORDS), state + INPUT_OFFSET);
  const loading = [
    size,
    wasm.measure(file, profile.length - 1),
    wasm.load(state, file, profile.length, KEYWORDS.length),
  ];
  let length = 0;
  const results = calls.map(({ name, input, args }) => {
    if (name === 'strip') length = input.length;
    write(input, name === 'strip' ? whole : state + INPUT_OFFSET);
    const all = {
      windowStart: args,
      strip: [state, whole, length, ...args],
      sampleProse: [state, whole, length],
      segment: [state, ...args, whole, length],
    }[name];
    const value = wasm[name](...(all ?? [state, ...args])) ?? Number(name === 'rescore');
    if (!value || !['rank', 'explain', 'segment', 'rescore'].includes(name)) return { value };
    return {
      value,
      answers: Buffer.from(wasm.mem.buffer, state + ANSWERS_OFFSET, value * ANSWER_SIZE).toString('base64'),
    };
  });
  return [...loading.map((value) => ({ value })), ...results];
}

const prunedModule = new WebAssembly.Module(readFileSync('build/kernel.wasm'));

test('the pruned module imports nothing, and every export is compared', () => {
  assert.deepEqual(WebAssembly.Module.imports(prunedModule), []);
  assert.deepEqual(
    new Set(WebAssembly.Module.exports(prunedModule).map(({ name }) => name)),
    new Set(['mem', 'measure', 'load', ...calls.map(({ name }) => name)]),
  );
});

for (const model of ['tiny', 'standard', 'large']) {
  test(`${model}: the pruned module, the stock module and native Go give the same bits`, async () => {
    const path = `models/${model}.isogloss.gz`;
    const pruned = resultsOf(new WebAssembly.Instance(prunedModule).exports, path);
    assert.ok(new Set(pruned.map(({ answers }) => answers)).size > 1500);

    const runtime = new globalThis.Go();
    const { instance } = await WebAssembly.instantiate(readFileSync('build/kernel.stock.wasm'), runtime.importObject);
    runtime.run(instance);
    const native = JSON.parse(go(['run', './web/test/support/native', path], JSON.stringify(calls)));
    for (const [build, results] of Object.entries({ stock: resultsOf(instance.exports, path), native })) {
      for (const [i, result] of pruned.entries()) assert.deepEqual(results[i], result, `${build}, result ${i}`);
    }
  });
}
