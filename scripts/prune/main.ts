import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { prune } from './prune.ts';

const USAGE = `Usage: prune [--names] IN.wasm OUT.wasm

Removes the Go runtime from a kernel, or fails with the call chain that needs it.

  --names  keep the functions' names, for profiling`;

try {
  const { values, positionals } = parseArgs({ options: { names: { type: 'boolean' } }, allowPositionals: true });
  if (positionals.length !== 2) throw new Error(USAGE);
  writeFileSync(positionals[1], prune(readFileSync(positionals[0]), { keepNames: values.names }));
} catch (error) {
  console.error(`prune: ${(error as Error).message}`);
  process.exitCode = 1;
}
