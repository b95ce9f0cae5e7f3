import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text as readAll } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { detect, languages, rank } from '../../dist/index.js';
import * as tiny from '../../dist/tiny.js';
import { lineBatches } from '../src/cli/input.ts';
import { Sample } from '../src/cli/sample.ts';

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const CLI = inRepository('dist/cli.js');
const GERMAN = 'Alle Menschen sind frei und gleich an Würde und Rechten geboren.';
const RUSSIAN = 'Все люди рождаются свободными и равными в своем достоинстве и правах.';

const cwd = mkdtempSync(join(tmpdir(), 'isogloss-'));
after(() => rmSync(cwd, { recursive: true }));
writeFileSync(join(cwd, 'de.txt'), GERMAN);
writeFileSync(join(cwd, 'ru.txt'), `${RUSSIAN}\n`);

const run = (args, input = '') => spawnSync(process.execPath, [CLI, ...args], { cwd, input, encoding: 'utf8' });
const jsonLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

function output(args, input) {
  const { status, stdout, stderr } = run(args, input);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
  return stdout;
}

test('arguments are one text, or with --lines one each', () => {
  assert.equal(output(['Wo ist der Bahnhof?']), 'de\n');
  assert.deepEqual(JSON.parse(output(['--json', ...GERMAN.split(' ')])), detect(GERMAN));
  assert.equal(output(['--lines', '--', `- ${GERMAN}`, RUSSIAN, '']), 'de\nru\nund\n');
});

test('an argument that names a file stays text, with a hint', () => {
  const { stdout, stderr } = run(['--json', 'ru.txt']);
  assert.deepEqual(JSON.parse(stdout), detect('ru.txt'));
  assert.match(stderr, /put --file before its name/);
});

test('standard input and each file get one answer', () => {
  assert.equal(output([], RUSSIAN), 'ru\n');
  assert.equal(output([]), 'und\n');
  assert.equal(output(['-f', 'de.txt']), 'de\n');
  assert.equal(output(['-f', 'de.txt', '-f', '-'], RUSSIAN), 'de\tde.txt\nru\t-\n');
  assert.deepEqual(jsonLines(output(['-j', '-f', 'de.txt', '-f', 'ru.txt']))[0], { file: 'de.txt', ...detect(GERMAN) });
  assert.equal(output(['--lines', '-f', 'de.txt', '-f', 'ru.txt']), 'de\nru\n');
});

test('a file gives the same lines however it was saved', () => {
  const lines = [GERMAN, '', RUSSIAN];
  const utf16 = () => Buffer.from(`\uFEFF${lines.join('\r\n')}\r\n`, 'utf16le');
  for (const saved of [
    lines.join('\n'),
    `\uFEFF${lines.join('\r\n')}\r\n`,
    lines.join('\r'),
    utf16(),
    utf16().swap16(),
  ]) {
    assert.deepEqual(jsonLines(output(['--lines', '--json'], saved)), lines.map(detect));
  }
});

test('another encoding is refused until it is named', () => {
  const latin1 = Buffer.from(GERMAN, 'latin1');
  const { status, stdout, stderr } = run([], latin1);
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(stderr, /standard input: it is not valid UTF-8.*--encoding/);
  assert.deepEqual(JSON.parse(output(['--json', '--encoding', 'windows-1252'], latin1)), detect(GERMAN));
});

test('the options reach the detector', () => {
  const args = ['--only', 'en, es', '--only=pt-BR,it', '--exclude', 'it', '--prefer', 'pt', '--prior', 'uniform'];
  const options = { only: ['en', 'es', 'pt-BR', 'it'], exclude: ['it'], prefer: ['pt'], prior: 'uniform' };
  assert.deepEqual(JSON.parse(output(['--json', ...args, 'casa'])), detect('casa', options));
  assert.deepEqual(JSON.parse(output(['--json', '--top', '3', 'casa'])), rank('casa', { top: 3 }));
  assert.match(output(['--top', '2', GERMAN]), /^de:[01]\.\d{3} [\w-]+:0\.\d{3}\n$/);
});

test('a model or a profile can be chosen', () => {
  for (const choice of [
    ['--model', 'tiny'],
    ['--profile', inRepository('models/tiny.isogloss.gz')],
  ]) {
    assert.deepEqual(JSON.parse(output([...choice, '--json', 'casa'])), tiny.detect('casa'));
  }
  assert.equal(output(['--model', 'large', GERMAN]), 'de\n');
  assert.match(output(['--model', 'romansh', '--languages']), /^rm-sursilv\t/m);
});

test('help, version and languages print and succeed', () => {
  assert.match(output(['--help']), /^Usage: isogloss/);
  assert.equal(output(['--version']), `${JSON.parse(readFileSync(inRepository('package.json'))).version}\n`);
  assert.deepEqual(jsonLines(output(['--languages', '--json'])), languages());
});

test('a mistake gets a message that names it, and no answer', () => {
  for (const [args, expectedStatus, message] of [
    [['--loud'], 2, /--loud/],
    [['--model', 'huge'], 2, /one of standard, tiny, large, romansh, not "huge"/],
    [['--only', 'en,qqq', '--lines'], 2, /qqq/],
    [['--top', '0'], 2, /--top takes a number/],
    [['--encoding', 'morse'], 2, /morse/],
    [['-f', 'de.txt', 'ru.txt'], 2, /repeat --file/],
    [['-f', 'absent.txt'], 1, /Cannot read absent.txt: ENOENT/],
    [['-f', '.'], 1, /Cannot read \.: EISDIR/],
    [['--profile', 'de.txt'], 1, /profile/],
  ]) {
    const { status, stdout, stderr } = run(args);
    assert.deepEqual([status, stdout], [expectedStatus, ''], args.join(' '));
    assert.match(stderr, message);
    assert.doesNotMatch(stderr, /^\s+at /m);
  }
});

test('a line is answered before the next arrives, and a closed pipe ends it quietly', async () => {
  const command = spawn(process.execPath, [CLI, '--lines']);
  const [closed, errors] = [once(command, 'close'), readAll(command.stderr)];
  command.stdin.write(`${GERMAN}\n`);
  assert.equal(String(await once(command.stdout, 'data')), 'de\n');
  command.stdout.destroy();
  command.stdin.write(`${RUSSIAN}\n`);
  assert.deepEqual([await closed, await errors], [[0, null], '']);
});

test('input far larger than the heap streams through, as lines or as one line', async () => {
  for (const [ending, lines] of [
    ['\n', 2000],
    [' ', 1],
  ]) {
    const command = spawn(process.execPath, ['--max-old-space-size=48', CLI, '--lines']);
    Readable.from(Array(2000).fill(Buffer.from(`${GERMAN} `.repeat(1000) + ending))).pipe(command.stdin); // 130 MB
    assert.equal(await readAll(command.stdout), 'de\n'.repeat(lines));
  }
});

test('a page is read by its prose, past megabytes of script', () => {
  const page = `<html><script>${'if (a) { showTheNextPage("Please wait") }\n'.repeat(90_000)}</script><p>${GERMAN}</p></html>`;
  assert.equal(output([], page), output([], GERMAN));
});

test('lines are the same wherever the input is cut', async () => {
  const text = 'a\r\n\r\nb\rc\n\nd';
  for (let first = 0; first <= text.length; first++) {
    for (let second = first; second <= text.length; second++) {
      const lines = [];
      const pieces = [text.slice(0, first), text.slice(first, second), text.slice(second)];
      for await (const batch of lineBatches(pieces)) lines.push(...batch);
      assert.deepEqual(lines, ['a', '', 'b', 'c', '', 'd']);
    }
  }
});

test('a sample is whole up to its limit, and even past it', () => {
  const whole = new Sample();
  const text = GERMAN.repeat(140_000).slice(0, 2 ** 23);
  whole.add(text);
  assert.ok(whole.text === text);

  const spread = new Sample();
  for (const letter of 'aaaaaaabbb') spread.add(letter.repeat(4e6));
  assert.ok(spread.text.length < 2 ** 23);
  assert.equal((spread.text.replace(/[^b]+/g, '').length / spread.text.length).toFixed(1), '0.3');
});
