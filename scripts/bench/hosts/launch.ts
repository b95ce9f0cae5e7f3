import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { ASSETS, bundle, CACHE, moduleOf, type Platform, ROOT } from '../contenders.ts';
import type { Job } from './measure.ts';

/** A place to measure in. Each job gets a fresh process or page. */
export interface Launcher {
  name: string;
  version: string;
  platform: Platform;
  url(contender: string): Promise<string>;
  run(job: Job): Promise<unknown>;
  close(): Promise<void>;
}

const assets: Record<string, string> = Object.assign({}, ...Object.values(ASSETS));

export async function launchNode(): Promise<Launcher> {
  const script = await bundle('node', './hosts/node.ts');
  const jobFile = join(CACHE, 'job.json');
  return {
    name: 'Node',
    version: process.versions.node,
    platform: 'node',
    url: async (contender) => pathToFileURL(await moduleOf('node', contender)).href,
    async run(job) {
      writeFileSync(jobFile, JSON.stringify({ job, assets }));
      return JSON.parse(execFileSync(process.execPath, ['--expose-gc', script, jobFile], { encoding: 'utf8' }));
    },
    async close() {},
  };
}

/** Measures the newest renderer, which is the page's. */
async function residentBytes(browser: Browser, page: Page): Promise<number> {
  await page.requestGC();
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const renderer = Math.max(...processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id));
  return 1024 * Number(execFileSync('ps', ['-o', 'rss=', '-p', String(renderer)]));
}

export async function launchChromium(): Promise<Launcher> {
  const support = (name: string) => import(pathToFileURL(join(ROOT, 'web/test/support', name)).href);
  const routes: Record<string, string | Buffer> = {
    '/index.html': '<!doctype html><title>Benchmark</title>',
    '/page.js': readFileSync(await bundle('browser', './hosts/page.ts')),
  };
  for (const [path, file] of Object.entries(assets)) routes[`/${path}`] = readFileSync(file);
  // Isolation gives the page a precise clock.
  const headers = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };
  const { launchChromium: launch } = await support('browser.js');
  const browser: Browser = await launch(['--disable-features=SpareRendererForSitePerProcess']);
  const server: { url: string; close(): void } = await (await support('server.js')).serve({ routes, headers });
  return {
    name: 'Chromium',
    version: browser.version(),
    platform: 'browser',
    async url(contender) {
      const file = await moduleOf('browser', contender);
      const path = `/${basename(file, '.mjs')}.js`;
      routes[path] ??= readFileSync(file);
      return path;
    },
    async run(job) {
      routes['/job.json'] = JSON.stringify(job);
      const page = await browser.newPage();
      await page.exposeFunction('residentBytes', () => residentBytes(browser, page));
      await page.goto(`${server.url}index.html`);
      const result = await page.evaluate("import('/page.js').then(({ runJob }) => runJob())");
      await page.close();
      return result;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
