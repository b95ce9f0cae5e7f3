import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import webpack from 'webpack';
import { createApp, expectedWithLab, packageFolder, run, startServer } from './support/app.js';
import { openPage, serveDuring, textOf } from './support/page.js';

const page = (script) =>
  `<!doctype html><meta charset="utf-8"><output></output><script type="module" src="${script}"></script>`;

const PROBES = `
  import { probe } from './probe.js';
  import { probeLab } from './probe-lab.js';
  const answer = (profile) =>
    probe(profile).then(async (answers) => JSON.stringify({ ...answers, lab: await probeLab() })).catch((error) => JSON.stringify(error.stack));`;
const SHOW = `answer(profile).then((text) => { document.querySelector('output').textContent = text; });`;
const PROFILE_URL = `const profile = new URL('isogloss/models/tiny.isogloss.gz', import.meta.url);`;

/** Each bundler builds an app's src/index.js into dist, and is told nothing about this package. */
const BUNDLERS = {
  Vite: (app) => run(app, 'vite', 'build'),
  async webpack(app) {
    const stats = await promisify(webpack)({ context: app, mode: 'production', output: { path: join(app, 'dist') } });
    const { errors, warnings } = stats.toJson();
    assert.deepEqual([...errors, ...warnings.filter(({ message }) => !/size limit|performance/.test(message))], []);
  },
  esbuild: (app) =>
    run(app, 'esbuild', 'src/index.js', '--bundle', '--minify', '--format=esm', '--outfile=dist/main.js'),
};

function createBundledApp(name, code) {
  return createApp(name, {
    'index.html': page('/src/index.js'),
    'src/index.js': code.replaceAll("'./probe", "'../probe"),
  });
}

async function assertAnswers(t, url) {
  assert.deepEqual(JSON.parse(await textOf(await openPage(t, url))), expectedWithLab);
}

for (const [name, build] of Object.entries(BUNDLERS)) {
  test(name, async (t) => {
    // esbuild copies no assets of itself, so there the server has the profile.
    const profile = name === 'esbuild' ? `const profile = 'tiny.isogloss.gz';` : PROFILE_URL;
    const app = createBundledApp(name, PROBES + profile + SHOW);
    await build(app);
    const routes = name === 'Vite' ? {} : { '/': page('main.js') };
    routes['/tiny.isogloss.gz'] = readFileSync(join(packageFolder, 'models/tiny.isogloss.gz'));
    await assertAnswers(t, await serveDuring(t, { root: join(app, 'dist'), routes }));
  });

  test(`${name} bundles only the entry point that is used, and no polyfill`, async () => {
    const app = createBundledApp(
      `${name}-tiny`,
      `import { detect as unused } from 'isogloss/large';
      import { detect } from 'isogloss/tiny';
      console.log(detect(location.hash));`,
    );
    await build(app);
    const files = readdirSync(join(app, 'dist'), { recursive: true }).map((file) => statSync(join(app, 'dist', file)));
    const bytes = files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);
    const excess = bytes - statSync(join(packageFolder, 'dist/tiny.js')).size;
    assert.ok(excess < 2000 && excess > -10_000, `the bundle is ${excess} bytes larger than tiny.js`);
  });
}

test('Vite, as a dev server', async (t) => {
  const app = createBundledApp('Vite-dev', PROBES + PROFILE_URL + SHOW);
  await assertAnswers(t, await startServer(t, app, /127\.0\.0\.1:(\d+)/, 'vite', '--host', '127.0.0.1', '--port', '0'));
});

test('Next.js, on the server and in the client', async (t) => {
  const app = createApp('next', {
    'answer.js': `${PROBES} export { answer };`,
    'app/layout.js': 'export default ({ children }) => <html><body>{children}</body></html>;',
    'app/page.js': `
      import { readFileSync } from 'node:fs';
      import { answer } from '../answer.js';
      import Client from './client.js';
      export const dynamic = 'force-dynamic';
      export default async function Page() {
        return <><pre>{await answer(readFileSync(process.env.PROFILE))}</pre><Client /></>;
      }`,
    'app/client.js': `'use client';
      import { detect } from 'isogloss';
      import { useEffect, useState } from 'react';
      import { answer } from '../answer.js';
      export default function Client() {
        const [text, setText] = useState('');
        useEffect(() => { ${PROFILE_URL} answer(profile.href).then(setText); }, []);
        return <><q>{detect('Wo ist der Bahnhof?').tag}</q><output>{text}</output></>;
      }`,
    '.env': `PROFILE=${join(packageFolder, 'models/tiny.isogloss.gz')}`,
  });
  await run(app, 'next', 'build');
  const url = await startServer(
    t,
    app,
    /127\.0\.0\.1:(\d+)/,
    'next',
    'start',
    '--hostname',
    '127.0.0.1',
    '--port',
    '0',
  );
  const opened = await openPage(t, url);
  assert.deepEqual(JSON.parse(await textOf(opened, 'pre')), expectedWithLab);
  assert.deepEqual(JSON.parse(await textOf(opened)), expectedWithLab);
  assert.equal(await textOf(opened, 'q'), 'de');
});
