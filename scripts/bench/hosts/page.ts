import { run } from './measure.ts';

declare const performance: { measureUserAgentSpecificMemory(): Promise<{ bytes: number }> };

export async function runJob(): Promise<unknown> {
  return run(await (await fetch('/job.json')).json(), {
    read: async (asset) => new Uint8Array(await (await fetch(`/${asset}`)).arrayBuffer()),
    memory: async () => (await performance.measureUserAgentSpecificMemory()).bytes,
  });
}
