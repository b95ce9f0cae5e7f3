// Builds small apps beside the hosts' node_modules, where `isogloss` is the unpacked tarball.

import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify, stripVTControlCharacters } from 'node:util';
import { probe } from './probe.js';

export const hostsFolder = fileURLToPath(new URL('..', import.meta.url));
export const repository = join(hostsFolder, '../..');
export const packageFolder = join(hostsFolder, 'node_modules/isogloss');
export const profilePath = join(packageFolder, 'models/tiny.isogloss.gz');

const workFolder = join(hostsFolder, 'work');
export const tarball = join(
  workFolder,
  readdirSync(workFolder).find((name) => name.endsWith('.tgz')),
);

const env = { ...process.env, PATH: join(hostsFolder, 'node_modules/.bin') + delimiter + process.env.PATH };
delete env.NODE_TEST_CONTEXT;

/** What `probe` gives in Node, as it comes back through JSON. */
export const expected = JSON.parse(JSON.stringify(await probe(readFileSync(profilePath))));
for (const entry of ['standard', 'tiny', 'large', 'core']) {
  assert.deepEqual(
    expected[entry].map(({ tag }) => tag),
    ['de', 'ru', 'ja', 'und'],
  );
}
assert.equal(expected.romansh.language, 'rm');
assert.equal(expected.polyfill[0].detectedLanguage, 'de');

/** The same, from an app that gives `{ ...await probe(), lab: await probeLab() }`. */
export const expectedWithLab = { ...expected, lab: 'vowels' };

/** Writes an app's files, with the probes beside them, and gives its folder. */
export function createApp(name, files) {
  const folder = join(workFolder, name);
  rmSync(folder, { recursive: true, force: true });
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  for (const file of ['probe.js', 'probe-lab.js']) copyFileSync(new URL(file, import.meta.url), join(folder, file));
  return folder;
}

/** Runs a program to its end, and gives what it printed. */
export async function run(cwd, program, ...args) {
  const running = promisify(execFile)(program, args, { cwd, env, timeout: 900_000, maxBuffer: 1e8 });
  const { stdout } = await running.catch((error) => assert.fail(`${error.message}\n${error.stdout}`));
  return stdout;
}

/** Starts a server for the length of a test, and gives its address once it prints a line with `portPattern`. */
export async function startServer(t, cwd, portPattern, program, ...args) {
  const server = spawn(program, args, { cwd, env, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  t.after(async () => {
    if (server.exitCode === null) process.kill(-server.pid, 'SIGKILL'); // the group, as launchers start children
    await exited;
  });
  for await (const line of createInterface(server.stdout)) {
    const port = stripVTControlCharacters(line).match(portPattern)?.[1];
    if (port) {
      server.stdout.resume();
      return `http://127.0.0.1:${port}/`;
    }
  }
  assert.fail(`${program} ended before it listened`);
}
