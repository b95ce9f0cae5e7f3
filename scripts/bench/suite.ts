import type { Launcher } from './hosts/launch.ts';
import type { Entrant, Race } from './hosts/measure.ts';
import type { Corpus } from './texts.ts';

export interface Bench {
  corpus: Corpus;
  hosts: Launcher[];
  /** Where the peers' answers go. */
  answersFolder: string;
}

/** Measures something, and gives Markdown. */
export type Suite = (bench: Bench) => Promise<string>;

/** Runs a measurement in one host after the other, under their names. */
export async function inEachHost(hosts: Launcher[], measure: (host: Launcher) => Promise<string>): Promise<string> {
  const parts = [];
  for (const host of hosts) parts.push(`${host.name} ${host.version}:`, await measure(host));
  return parts.join('\n\n');
}

export async function entrant(host: Launcher, contender: string, call = 'detect'): Promise<Entrant> {
  return { url: await host.url(contender), call };
}

export function detectors(host: Launcher, contenders: string[]): Promise<Entrant[]> {
  return Promise.all(contenders.map((contender) => entrant(host, contender)));
}

/** Gives microseconds a call, by race and entrant. */
export async function runRaces(host: Launcher, races: Race[]): Promise<number[][]> {
  return (await host.run({ races })) as number[][];
}
