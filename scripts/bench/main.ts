import { existsSync } from 'node:fs';
import { cpus, type } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from './contenders.ts';
import { type Launcher, launchChromium, launchNode } from './hosts/launch.ts';
import { rewriteSection } from './report.ts';
import type { Suite } from './suite.ts';
import { answers } from './suites/answers.ts';
import { calls, quick, scripts } from './suites/calls.ts';
import { download } from './suites/download.ts';
import { command, functions, segment } from './suites/functions.ts';
import { start } from './suites/start.ts';
import { Corpus } from './texts.ts';

const USAGE = `Usage: scripts/bench/run.sh CORPUS [SUITE...] [OPTIONS]

Measures the package in dist/ beside its peers, on the evaluation sets of the folder CORPUS.

These suites run by default, and rewrite their tables in docs/performance.md:
  calls      detect beside every peer and native CLD2
  scripts    detect by script, from words to 1 MB
  functions  each function, option and entry point
  segment    segment beside Lingua
  command    the isogloss command
  start      import to first answer, and memory
  download   the size of each entry point and peer

These run only when named:
  quick      detect beside the fastest peers in Node, in a few seconds
  answers    write each peer's answers, for scripts/model to score

Options:
  --host node|chromium  measure in one host, and leave the page alone
  --print               leave the page alone
  --out FOLDER          where the answers go (default: build/peers)`;

const PUBLISHED: Record<string, Suite> = { calls, scripts, functions, segment, command, start, download };
const SUITES: Record<string, Suite> = { ...PUBLISHED, quick, answers };
const LAUNCHERS: Record<string, () => Promise<Launcher>> = { node: launchNode, chromium: launchChromium };

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { host: { type: 'string' }, print: { type: 'boolean' }, out: { type: 'string' }, help: { type: 'boolean' } },
});
const [corpusFolder, ...chosen] = positionals;
const names = chosen.length > 0 ? chosen : Object.keys(PUBLISHED);
const defaultHosts = names.some((name) => name in PUBLISHED) ? Object.keys(LAUNCHERS) : ['node'];
const hostNames = options.host ? [options.host] : defaultHosts;
const fromCaller = (path: string) => resolve(process.env.INIT_CWD ?? '.', path);

function stop(message: string): never {
  console.error(message);
  process.exit(options.help ? 0 : 2);
}

if (options.help || !corpusFolder) stop(USAGE);
for (const name of names) if (!(name in SUITES)) stop(`Unknown suite "${name}".\n\n${USAGE}`);
for (const name of hostNames) if (!(name in LAUNCHERS)) stop(`Unknown host "${name}".\n\n${USAGE}`);
if (!existsSync(join(fromCaller(corpusFolder), 'eval'))) stop(`${corpusFolder} has no eval folder.\n\n${USAGE}`);
if (names.some((name) => name !== 'answers') && !existsSync(join(ROOT, 'dist/index.js'))) stop('Run ./build.sh first.');

const bench = {
  corpus: new Corpus(fromCaller(corpusFolder)),
  hosts: [] as Launcher[],
  answersFolder: options.out ? fromCaller(options.out) : join(ROOT, 'build/peers'),
};
try {
  for (const name of hostNames) bench.hosts.push(await LAUNCHERS[name]());
  for (const name of names) {
    const began = performance.now();
    const markdown = await SUITES[name](bench);
    console.log(`## ${name} (${Math.round((performance.now() - began) / 1000)} s)\n\n${markdown}\n`);
    if (name in PUBLISHED && !options.print && !options.host) {
      rewriteSection(name, markdown);
      rewriteSection('machine', `Hardware: ${cpus()[0].model}, ${cpus().length} cores, ${type()}.`);
    }
  }
} finally {
  for (const host of bench.hosts) await host.close();
}
