import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus, type } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { GO, ROOT } from './contenders.ts';
import { publish } from './figures.ts';
import { type Launcher, launchChromium, launchNode } from './hosts/launch.ts';
import type { Suite } from './suite.ts';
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
  answers    score the peers' answers and Isogloss's, for docs/accuracy.md

Options:
  --host node|chromium  measure in one host, and leave the docs alone
  --print               leave the docs alone`;

const answers: Suite = async () => {
  execFileSync(GO, ['run', './scripts/model', 'report', '--corpus', corpusFolder], { stdio: 'inherit' });
  return {};
};

const PUBLISHED: Record<string, Suite> = { calls, scripts, functions, segment, command, start, download };
const SUITES: Record<string, Suite> = { ...PUBLISHED, quick, answers };
const LAUNCHERS: Record<string, () => Promise<Launcher>> = { node: launchNode, chromium: launchChromium };

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { host: { type: 'string' }, print: { type: 'boolean' }, help: { type: 'boolean' } },
});
const [corpusArgument, ...chosen] = positionals;
const corpusFolder = corpusArgument && resolve(process.env.INIT_CWD ?? '.', corpusArgument);
const names = chosen.length > 0 ? chosen : Object.keys(PUBLISHED);
const defaultHosts = names.some((name) => name in PUBLISHED) ? Object.keys(LAUNCHERS) : ['node'];
const hostNames = options.host ? [options.host] : defaultHosts;

function stop(message: string): never {
  console.error(message);
  process.exit(options.help ? 0 : 2);
}

if (options.help || !corpusFolder) stop(USAGE);
for (const name of names) if (!(name in SUITES)) stop(`Unknown suite "${name}".\n\n${USAGE}`);
for (const name of hostNames) if (!(name in LAUNCHERS)) stop(`Unknown host "${name}".\n\n${USAGE}`);
if (!existsSync(join(corpusFolder, 'eval'))) stop(`${corpusFolder} has no eval folder.\n\n${USAGE}`);
if (names.some((name) => name !== 'answers') && !existsSync(join(ROOT, 'dist/index.js'))) stop('Run ./build.sh first.');

const bench = { corpus: new Corpus(corpusFolder), hosts: [] as Launcher[] };
try {
  for (const name of hostNames) bench.hosts.push(await LAUNCHERS[name]());
  const machine = [
    ['Machine', 'Value'],
    ['Hardware', `${cpus()[0].model}, ${cpus().length} cores, ${type()}`],
    ...bench.hosts.map(({ name, version }) => [name, version]),
  ];
  for (const name of names) {
    publish({ machine, ...(await SUITES[name](bench)) }, !(name in PUBLISHED) || options.print || !!options.host);
  }
} finally {
  for (const host of bench.hosts) await host.close();
}
