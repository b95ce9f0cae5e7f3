import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { createApp, hostsFolder, packageFolder, repository, run, tarball } from './support/app.js';

test('publint finds nothing', async () => {
  assert.match(await run(hostsFolder, 'publint', '--strict', '--level', 'warning', tarball), /All good/);
});

test('the types resolve under every module setting', async () => {
  const report = await run(
    hostsFolder,
    'attw',
    tarball,
    '--no-definitely-typed',
    '--exclude-entrypoints',
    'dist/isogloss.global.js',
  );
  assert.match(report, /No problems found/);
});

test('a strict TypeScript app checks, as an ES module and as CommonJS, without Node’s types', async () => {
  const code = `
    import { createDetector, detect } from 'isogloss';
    import { loadDetector } from 'isogloss/core';
    import { train } from 'isogloss/lab';
    import { install, LanguageDetector } from 'isogloss/polyfill';
    import * as tiny from 'isogloss/tiny';
    export const tags: string[] = ['Hello'].map(detect).map(({ tag }) => tag);
    install({ detector: tiny });
    install({ detector: createDetector({ prefer: navigator.languages }) });
    install({ detector: loadDetector('a.gz', { onProgress: ({ loaded, total }) => loaded / total }) });
    LanguageDetector.create({ monitor: (monitor) => monitor.addEventListener('downloadprogress', ({ loaded }) => loaded) });
    train([{ label: 'a', text: 'b' }]);
    // @ts-expect-error: only a string is text
    detect(5);`;
  const compilerOptions = { strict: true, noEmit: true, module: 'node16', lib: ['es2022', 'dom'], types: [] };
  const app = createApp('types', {
    'a.mts': code,
    'b.cts': code,
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  });
  assert.equal(await run(app, join(repository, 'node_modules/.bin/tsc')), '');
});

test('the package has the profiles and their credits, and no dependency or demo', () => {
  for (const name of ['tiny', 'standard', 'large', 'romansh']) {
    assert.ok(existsSync(join(packageFolder, `models/${name}.isogloss.gz`)), name);
  }
  assert.match(readFileSync(join(packageFolder, 'models/CREDITS.md'), 'utf8'), /CC.BY.SA.4\.0/);
  assert.equal(JSON.parse(readFileSync(join(packageFolder, 'package.json'))).dependencies, undefined);
  assert.ok(!existsSync(join(packageFolder, 'dist/demo')));
});

// npm installs the last commit from git, so changes that are not committed are not in that test.
for (const [from, specifier] of Object.entries({ 'the tarball': tarball, git: `git+${pathToFileURL(repository)}` })) {
  test(`installed from ${from}, outside the checkout, it answers import, require and npx`, async (t) => {
    const app = mkdtempSync(join(tmpdir(), 'isogloss-'));
    t.after(() => rmSync(app, { recursive: true }));
    writeFileSync(join(app, 'package.json'), '{}');
    await run(app, 'npm', 'install', '--prefer-offline', specifier);
    const ask = "console.log(detect('Wo ist der Bahnhof?').tag)";
    assert.equal(
      await run(app, 'node', '--input-type=module', '-e', `import { detect } from 'isogloss'; ${ask}`),
      'de\n',
    );
    assert.equal(await run(app, 'node', '-e', `const { detect } = require('isogloss'); ${ask}`), 'de\n');
    assert.equal(await run(app, 'npx', '--no-install', 'isogloss', 'Wo ist der Bahnhof?'), 'de\n');
  });
}
