import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { binaryen } from './binaryen.ts';
import { prune } from './prune.ts';

const PAGE = 1 << 16;
const folder = mkdtempSync(join(tmpdir(), 'prune-test-'));
after(() => rmSync(folder, { recursive: true }));

function go(...args) {
  return execFileSync('go', args, { env: { ...process.env, GOOS: 'js', GOARCH: 'wasm' }, encoding: 'utf8' }).trim();
}

function build(fixture) {
  const output = join(folder, `${fixture}.wasm`);
  go('build', '-buildvcs=false', '-o', output, `isogloss/scripts/prune/testdata/${fixture}`);
  return readFileSync(output);
}

/** Gives an instance's exports, and the address of a page that nothing else uses. */
function withFreePage({ exports }) {
  const address = exports.mem.grow(1) * PAGE;
  return { exports, address, page: () => new Uint8Array(exports.mem.buffer, address, PAGE) };
}

describe('a kernel that keeps the contract', () => {
  let wasm, pruned, stock;

  before(async () => {
    const stockWasm = build('sound');
    wasm = prune(stockWasm);
    pruned = withFreePage(new WebAssembly.Instance(new WebAssembly.Module(wasm)));
    await import(pathToFileURL(join(go('env', 'GOROOT'), 'lib/wasm/wasm_exec.js')));
    const runtime = new globalThis.Go();
    const { instance } = await WebAssembly.instantiate(stockWasm, runtime.importObject);
    runtime.run(instance);
    stock = withFreePage(instance);
  });

  for (const name of ['score', 'narrowValues', 'overflows', 'stackObjects', 'tangled', 'builtins']) {
    test(`${name} gives the stock module's results and memory`, () => {
      let seed = 1;
      for (const length of [0, 1, 2, 3, 10, 63, 64, 255, 1000, 5001]) {
        const bytes = Uint8Array.from({ length: PAGE }, () => {
          seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
          return seed >>> 24;
        });
        const [actual, expected] = [pruned, stock].map(({ exports, address, page }) => {
          page().set(bytes);
          return [exports[name](address, length), page()];
        });
        assert.deepEqual(actual, expected);
      }
    });
  }

  test('a panic traps, and later calls work however many did', () => {
    const { exports, address, page } = pruned;
    page().set([5, 6, 7]);
    assert.throws(() => exports.byteAt(address, 3, 1 << 30), WebAssembly.RuntimeError);
    for (let i = 0; i < 2000; i++) assert.throws(() => exports.byteAt(address, 3, 3), WebAssembly.RuntimeError);
    assert.equal(exports.byteAt(address, 3, 2), 7);
  });

  test('only code and one page of memory are left', () => {
    assert.equal(pruned.address, PAGE);
    assert.ok(wasm.length < 5000, `${wasm.length} bytes`);
    assert.doesNotMatch(binaryen.readBinary(wasm).emitText(), /\((import|data|global|table|br_table) /);
  });
});

describe('a kernel that breaks the contract fails with the call chain', () => {
  const expected = {
    allocator: /allocates memory.*main\.culprit -> runtime\.makeslice$/s,
    import: /is an import.*main\.culprit -> main\.ask/s,
    indirect: /makes an indirect call.*main\.culprit$/s,
    register: /uses the Go runtime's registers.*main\.culprit$/s,
    recursion: /is recursive.*main\.culprit -> main\.again -> main\.culprit$/s,
    global: /refers to static data.*main\.culprit$/s,
    table: /refers to static data.*main\.culprit$/s,
    string: /refers to static data.*main\.culprit$/s,
    frame: /past the limit.*main\.culprit -> main\.touch$/s,
  };
  for (const [fixture, message] of Object.entries(expected)) {
    test(fixture, () => {
      assert.throws(
        () => prune(build(fixture)),
        (error) => {
          assert.match(error.message, /\nCall chain: entry -> main\.entry -> main\.culprit/);
          assert.match(error.message, message);
          return true;
        },
      );
    });
  }
});
