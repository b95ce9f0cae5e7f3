import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { readSource } from '../src/source.ts';
import { serve } from './support/server.js';

const contents = new Uint8Array(Buffer.concat([Buffer.from('file'), randomBytes(300_000)]));
const gzipped = gzipSync(contents);
const folder = mkdtempSync(join(tmpdir(), 'isogloss-'));
const path = join(folder, 'a file.gz');
writeFileSync(path, gzipped);

const startSending = (response) => response.writeHead(200, { 'content-length': gzipped.length });
const server = await serve({
  routes: {
    '/plain': contents,
    '/gzipped': gzipped,
    '/encoded': (_, response) =>
      response.writeHead(200, { 'content-encoding': 'gzip', 'content-length': gzipped.length }).end(gzipped),
    '/page': '\uFEFF\n<!doctype html><title>Not found</title>',
    '/cut': (_, response) => startSending(response).write(gzipped.subarray(0, 999), () => response.destroy()),
    '/stalled': (_, response) => startSending(response).write(gzipped.subarray(0, 999)),
    '/dropped': (request) => request.destroy(),
  },
});
after(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

test('every kind of source gives the same bytes, gzipped or not', async () => {
  const sources = [
    `${server.url}plain`,
    `${server.url}encoded`,
    new URL('gzipped', server.url),
    await fetch(`${server.url}gzipped`),
    new Blob([gzipped]),
    contents,
    contents.buffer,
    new DataView(Uint8Array.from([0, ...contents]).buffer, 1),
    runInNewContext('new Uint8Array(bytes).buffer', { bytes: gzipped }),
    path,
    pathToFileURL(path),
    pathToFileURL(path).href,
  ];
  for (const source of sources) assert.deepEqual(await readSource(source), contents);
});

test('progress rises to the total, and never past it', async () => {
  for (const [route, size] of Object.entries({ gzipped: gzipped.length, encoded: contents.length })) {
    const reports = [];
    await readSource(server.url + route, { onProgress: (progress) => reports.push(progress) });
    assert.deepEqual(reports.at(-1), { loaded: size, total: size });
    assert.ok(reports.length > 1);
    reports.forEach(({ loaded, total }, i) => {
      assert.ok(loaded >= (reports[i - 1]?.loaded ?? 0) && (total === size || total === 0));
    });
  }
});

test('a failure names its cause', async () => {
  const altered = Buffer.from(gzipped);
  altered[5000] ^= 1;
  const used = new Response(contents);
  await used.arrayBuffer();
  for (const [source, message] of [
    [`${server.url}absent?token=secret`, /absent: the server answered HTTP 404$/],
    [`${server.url}dropped`, /the fetch failed/],
    [`${server.url}cut`, /the download broke off/],
    [`${server.url}page`, /it is an HTML page/],
    [gzipped.subarray(0, -3), /gzip data is truncated or altered/],
    [altered, /gzip data is truncated or altered/],
    [new Response(null), /it is empty/],
    [used, /already read/],
    [join(folder, 'absent'), /absent: ENOENT/],
  ]) {
    await assert.rejects(readSource(source), { message });
  }
  for (const source of [undefined, null, 5, {}])
    await assert.rejects(readSource(source), /TypeError: The source must be/);
});

test('a file past the limit is refused, inflated or not', async () => {
  const huge = join(folder, 'huge');
  writeFileSync(huge, '');
  truncateSync(huge, 3e9);
  const member = gzipSync(Buffer.alloc(20e6));
  const bomb = Buffer.concat(Array(500).fill(member)); // 10 GB
  const endless = new Response(new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1e6)) }));
  for (const source of [huge, bomb, endless]) await assert.rejects(readSource(source), /over the limit of 64 MB/);
});

test('an abort rejects with its reason, before and during the download', async () => {
  const reason = new Error('stop');
  await assert.rejects(readSource(contents, { signal: AbortSignal.abort(reason) }), (error) => error === reason);
  for (const source of [`${server.url}stalled`, await fetch(`${server.url}stalled`)]) {
    const controller = new AbortController();
    const onProgress = () => setTimeout(() => controller.abort(reason));
    await assert.rejects(readSource(source, { signal: controller.signal, onProgress }), (error) => error === reason);
  }
});
