// The time of each way to call Isogloss.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { displayName, MODELS, ROOT } from '../contenders.ts';
import { figure, ratio } from '../figures.ts';
import { median } from '../hosts/measure.ts';
import { callee, inEachHost, runComparisons, type Suite } from '../suite.ts';
import type { Kind } from '../texts.ts';

/** The name to show, the contender and its function. */
const CALLS = [
  ['`detect`', 'isogloss', 'detect'],
  ['with `only`', 'features', 'withOnly'],
  ['with `exclude`', 'features', 'withExclude'],
  ['with `prefer`', 'features', 'withPrefer'],
  ['with `prior`', 'features', 'withPrior'],
  ['`createDetector({ only })`', 'features', 'createDetector'],
  ...['detectMany', 'rank', 'explain', 'segment'].map((name) => [`\`${name}\``, 'isogloss', name]),
  ...MODELS.slice(1).map((model) => [displayName(model), model, 'detect']),
  ['`isogloss/core`', 'features', 'core'],
  ['`isogloss/polyfill`', 'features', 'polyfillAsync'],
];

export const functions: Suite = ({ corpus, hosts }) =>
  inEachHost('functions', hosts, async (host) => {
    const kinds: Kind[] = ['words', 'sentences', '10 KB', '1 MB', 'pages'];
    const functions = await Promise.all(CALLS.map(([, contender, call]) => callee(host, contender, call)));
    const results = await runComparisons(
      host,
      kinds.map((kind) => ({ texts: corpus.texts(kind), functions })),
    );
    const cell = (times: number[], i: number) => figure(times[i]) + (i > 0 ? ` (${ratio(times[i] / times[0])})` : '');
    const rows = CALLS.map(([name], i) => [name, ...results.map((times) => cell(times, i))]);
    return [['µs a text (beside `detect`)', ...kinds], ...rows];
  });

export const segment: Suite = ({ corpus, hosts }) =>
  inEachHost(
    'segment',
    hosts.filter(({ platform }) => platform === 'node'),
    async (host) => {
      const kinds: Kind[] = ['sentences', 'mixed pairs'];
      const functions = [await callee(host, 'isogloss', 'segment'), await callee(host, 'lingua', 'segment')];
      const results = await runComparisons(
        host,
        kinds.map((kind) => ({ texts: corpus.texts(kind), functions })),
      );
      return [
        ['µs a call', ...kinds],
        ['`segment`', ...results.map(([own]) => figure(own))],
        ["Lingua's `detectMultipleLanguagesOf`", ...results.map(([, lingua]) => figure(lingua))],
        ['Lead', ...results.map(([own, lingua]) => ratio(lingua / own))],
      ];
    },
  );

export const command: Suite = async ({ corpus }) => {
  const cli = join(ROOT, 'dist/cli.js');
  const lines = `${corpus.texts('sentences').join('\n')}\n`.repeat(5);
  const count = (lines.split('\n').length - 1).toLocaleString('en');
  const runs = [
    { name: 'Node, with an empty program', args: ['--eval', ''], input: '' },
    { name: '`isogloss "Wo ist der Bahnhof?"`', args: [cli, 'Wo ist der Bahnhof?'], input: '' },
    { name: '`isogloss`, 1 MB on standard input', args: [cli], input: corpus.texts('1 MB')[0] },
    { name: `\`isogloss --lines\`, ${count} sentences`, args: [cli, '--lines'], input: lines },
    { name: `\`isogloss --lines --json\`, ${count} sentences`, args: [cli, '--lines', '--json'], input: lines },
  ].map((run) => ({ ...run, input: Buffer.from(run.input), times: [] as number[] }));
  for (let round = 0; round < 5; round++) {
    for (const { args, input, times } of runs) {
      const began = performance.now();
      execFileSync(process.execPath, args, { input, maxBuffer: Infinity });
      times.push(performance.now() - began);
    }
  }
  return { command: [['The whole process', 'ms'], ...runs.map(({ name, times }) => [name, figure(median(times))])] };
};
