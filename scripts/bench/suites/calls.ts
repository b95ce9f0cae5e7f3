// The time of detect() beside the peers.

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ALL_PEERS, CACHE, displayName, FAST_PEERS, ROOT, runsOn } from '../contenders.ts';
import { figure, ratio } from '../figures.ts';
import type { Launcher } from '../hosts/launch.ts';
import type { NativeContender } from '../hosts/measure.ts';
import { detectors, inEachHost, runComparisons, type Suite } from '../suite.ts';
import { type Corpus, type Kind, SCRIPTS, type Script } from '../texts.ts';

function buildCld2(): string {
  const program = join(CACHE, 'cld2');
  try {
    execFileSync('g++', ['-O2', '-o', program, join(ROOT, 'scripts/bench/hosts/cld2.cc'), '-lcld2']);
  } catch (cause) {
    throw new Error("Native CLD2 did not build. Install g++ and Debian's libcld2-dev.", { cause });
  }
  return program;
}

function nativeContender(program: string, kind: Kind, texts: string[]): NativeContender {
  const textFile = join(CACHE, `${kind}.txt`);
  writeFileSync(textFile, texts.join('\n'));
  return { program, textFile };
}

async function beside(host: Launcher, corpus: Corpus, kinds: Kind[], peers: string[], cld2?: string) {
  const contenders = ['isogloss', 'isogloss/tiny', 'isogloss/large', ...peers];
  const functions = await detectors(host, contenders);
  const comparisons = kinds.map((kind) => {
    const texts = corpus.texts(kind);
    return { texts, functions: cld2 ? [...functions, nativeContender(cld2, kind, texts)] : functions };
  });
  const results = await runComparisons(host, comparisons);
  const row = (name: string, cell: (times: number[]) => string) => [name, ...results.map(cell)];
  const fastestPeer = (times: number[]) =>
    Math.min(...times.slice(contenders.length - peers.length, contenders.length));
  const rows = contenders.map((name, i) => row(displayName(name), (times) => figure(times[i])));
  rows.push(row('Lead of `isogloss` over the fastest npm peer', (times) => ratio(fastestPeer(times) / times[0])));
  if (cld2) {
    rows.push(row('CLD2, native', (times) => figure(times[contenders.length])));
    rows.push(row('Its lead over CLD2', (times) => ratio(times[contenders.length] / times[0])));
  }
  return [['µs a call', ...kinds], ...rows];
}

export const quick: Suite = ({ corpus, hosts }) =>
  inEachHost('quick', hosts, (host) => beside(host, corpus, ['words', 'queries', 'chat', 'sentences'], FAST_PEERS));

export const calls: Suite = ({ corpus, hosts }) =>
  inEachHost('calls', hosts, (host) => {
    const peers = ALL_PEERS.filter((peer) => runsOn(host.platform, peer));
    const cld2 = host.platform === 'node' ? buildCld2() : undefined;
    return beside(host, corpus, ['words', 'queries', 'chat', 'sentences'], peers, cld2);
  });

export const scripts: Suite = ({ corpus, hosts }) =>
  inEachHost('scripts', hosts, async (host) => {
    const kinds: Kind[] = ['words', 'sentences', '10 KB', '1 MB'];
    const names = Object.keys(SCRIPTS) as Script[];
    const functions = await detectors(host, ['isogloss', 'eld-extrasmall', 'cld3', 'fasttext']);
    // fastText alone reads all of a text, so it is far from the fastest on the longest.
    const comparisons = names.flatMap((script) =>
      kinds.map((kind) => ({
        texts: corpus.texts(kind, script),
        functions: kind === '1 MB' ? functions.slice(0, -1) : functions,
      })),
    );
    const cells = (await runComparisons(host, comparisons)).map(
      ([own, ...peers]) => `${figure(own)} (${ratio(Math.min(...peers) / own)})`,
    );
    const rows = names.map((script, i) => [script, ...cells.slice(i * kinds.length, (i + 1) * kinds.length)]);
    return [['µs a call (lead)', ...kinds], ...rows];
  });
