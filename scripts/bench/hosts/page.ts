import { run } from './measure.ts';

/** The launcher provides it: a page's own measures leave out WebAssembly's memory. */
declare function residentBytes(): Promise<number>;

export async function runJob(): Promise<unknown> {
  return run(await (await fetch('/job.json')).json(), {
    read: async (asset) => new Uint8Array(await (await fetch(`/${asset}`)).arrayBuffer()),
    memory: residentBytes,
  });
}
