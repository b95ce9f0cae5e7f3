import type { Table } from './figures.ts';
import type { Launcher } from './hosts/launch.ts';
import type { Comparison, Contender } from './hosts/measure.ts';
import type { Corpus } from './texts.ts';

export interface Bench {
  corpus: Corpus;
  hosts: Launcher[];
}

/** Gives tables by their names in docs/figures. */
export type Suite = (bench: Bench) => Promise<Record<string, Table>>;

export async function inEachHost(name: string, hosts: Launcher[], measure: (host: Launcher) => Promise<Table>) {
  const tables: Record<string, Table> = {};
  for (const host of hosts) tables[`${name}-${host.name.toLowerCase()}`] = await measure(host);
  return tables;
}

export async function callee(host: Launcher, contender: string, call = 'detect'): Promise<Contender> {
  return { url: await host.url(contender), call };
}

export function detectors(host: Launcher, contenders: string[]): Promise<Contender[]> {
  return Promise.all(contenders.map((contender) => callee(host, contender)));
}

/** Gives microseconds a call, by comparison and contender. */
export async function runComparisons(host: Launcher, comparisons: Comparison[]): Promise<number[][]> {
  return (await host.run({ comparisons })) as number[][];
}
