import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { transformSync } from 'esbuild';
import { createApp, expected, expectedWithLab, profilePath, run } from './support/app.js';
import { startWorker } from './support/workerd.js';

/** Adds copies of the probes that load the package with `require`. */
function withCommonJS(app) {
  for (const name of ['probe', 'probe-lab']) {
    const source = readFileSync(join(app, `${name}.js`), 'utf8');
    writeFileSync(join(app, `${name}.cjs`), transformSync(source, { format: 'cjs' }).code);
  }
  return app;
}

const app = withCommonJS(
  createApp('runtimes', {
    'main.js': `
      import { probe } from './probe.js';
      import { probeLab } from './probe-lab.js';
      const profile = import.meta.resolve('isogloss/models/tiny.isogloss.gz');
      console.log(JSON.stringify({ ...(await probe(profile)), lab: await probeLab() }));`,
    'main.cjs': `
      const { probe } = require('./probe.cjs');
      const { probeLab } = require('./probe-lab.cjs');
      probe(require.resolve('isogloss/models/tiny.isogloss.gz'))
        .then(async (answers) => console.log(JSON.stringify({ ...answers, lab: await probeLab() })));`,
    'error.js': `
      import { detect } from 'isogloss/tiny';
      try { detect('Hello'); } catch (error) { console.log(error.message); }`,
  }),
);

for (const [host, ...command] of [
  ['Node, with import', 'node', 'main.js'],
  ['Node, with require', 'node', '--no-experimental-require-module', 'main.cjs'],
  ['Deno', 'deno', 'run', '--allow-read', '--cached-only', 'main.js'],
  ['Bun', 'bun', '--no-install', 'main.js'],
]) {
  test(host, async () => assert.deepEqual(JSON.parse(await run(app, ...command)), expectedWithLab));
}

test('without WebAssembly, the error says what to do', async () => {
  assert.match(await run(app, 'node', '--jitless', 'error.js'), /needs WebAssembly with SIMD.*update to/);
});

test('without SIMD, the error says what to do', {
  skip: process.arch !== 'x64' && 'SIMD cannot be turned off',
}, async () => {
  assert.match(await run(app, 'node', '--no-enable-sse4-1', 'error.js'), /needs WebAssembly with SIMD.*update to/);
});

test('Jest, in its node and jsdom environments', async () => {
  const jest = createApp('jest', {
    'package.json': '{}',
    'node.test.js': `
      test('probe', async () => {
        const answers = await require('./probe.cjs').probe(${JSON.stringify(profilePath)});
        expect({ ...answers, lab: await require('./probe-lab.cjs').probeLab() }).toEqual(${JSON.stringify(expectedWithLab)});
      }, 60_000);`,
    'jsdom.test.js': `/** @jest-environment jsdom */
      test('detect', async () => {
        const text = 'Wo ist der Bahnhof? Ich habe meinen Zug verpasst.';
        expect(require('isogloss').detect(text)).toStrictEqual(${JSON.stringify(expected.standard[0])});
        expect(require('isogloss').languages().find(({ tag }) => tag === 'ru').nativeName).toMatch(/^русский$/i);
        const detector = await require('isogloss/polyfill').LanguageDetector.create();
        expect(await detector.detect(text)).toEqual(${JSON.stringify(expected.polyfill)});
      }, 60_000);`,
  });
  assert.equal(JSON.parse(await run(withCommonJS(jest), 'jest', '--json', '--runInBand')).numPassedTests, 2);
});

test('Vitest, in its node and jsdom environments', async () => {
  const suite = `
    import { readFileSync } from 'node:fs';
    import { expect, test } from 'vitest';
    import { probe } from './probe.js';
    import { probeLab } from './probe-lab.js';
    test('probe', async () => {
      const answers = await probe(readFileSync(${JSON.stringify(profilePath)}));
      expect({ ...answers, lab: await probeLab() }).toEqual(${JSON.stringify(expectedWithLab)});
    }, 60_000);`;
  const vitest = createApp('vitest', {
    'node.test.js': suite,
    'jsdom.test.js': `// @vitest-environment jsdom\n${suite}`,
  });
  await run(vitest, 'vitest', 'run', '--reporter=json', '--outputFile=report.json');
  assert.equal(JSON.parse(readFileSync(join(vitest, 'report.json'))).numPassedTests, 2);
});

test('workerd, bundled by Wrangler', async (t) => {
  const worker = createApp('workerd', {
    'worker.js': `
      import { probe } from './probe.js';
      export default { fetch: async (request) => Response.json(await probe(new Response(request.body))) };`,
  });
  const response = await fetch(await startWorker(t, worker), { method: 'POST', body: readFileSync(profilePath) });
  assert.deepEqual(await response.json(), expected);
});
