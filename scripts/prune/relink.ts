import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// The linker starts the data 16 bytes later for each function, and aligns its sections to at most 4,096.
const PADDING = `package main
var prunePadding = []func(){${'func() {},'.repeat(1024)}}
func init() { println(prunePadding) }
`;

function go(...args: string[]): string {
  return execFileSync('go', args, { env: { ...process.env, GOOS: 'js', GOARCH: 'wasm' }, encoding: 'utf8' }).trim();
}

/**
 * Builds a module's Go program again, with more code linked in, which pushes all static data to higher addresses.
 * In WebAssembly an address looks like any other number; one that differs between the two modules is an address.
 */
export function linkWithMovedData(stock: Buffer): Uint8Array {
  const program = /path\t(\S+)\nmod\t/.exec(stock.toString('latin1'))?.[1];
  if (!program) throw new Error('The module does not name its Go package. Build it with go build, inside a Go module.');
  const folder = mkdtempSync(join(tmpdir(), 'prune-'));
  try {
    const [padding, overlay, output] = ['padding.go', 'overlay.json', 'moved.wasm'].map((name) => join(folder, name));
    writeFileSync(padding, PADDING);
    const addedFile = join(go('list', '-f', '{{.Dir}}', program), 'prune_padding.go');
    writeFileSync(overlay, JSON.stringify({ Replace: { [addedFile]: padding } }));
    go('build', '-buildvcs=false', '-overlay', overlay, '-o', output, program);
    return readFileSync(output);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
