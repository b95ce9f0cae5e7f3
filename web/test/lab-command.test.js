import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { crossValidate, loadModel } from '../../dist/lab.js';
import { READY, ROOT, samples } from './support/lab.js';

const folder = mkdtempSync(join(tmpdir(), 'isogloss-lab-'));
const program = join(folder, 'model');
const lab = (args, input) => execFileSync(program, ['lab', ...args], { input, encoding: 'utf8', stdio: 'pipe' });

function file(name, data) {
  writeFileSync(join(folder, name), data.map((sample) => JSON.stringify(sample)).join('\n'));
  return join(folder, name);
}

before(() => execFileSync('go', ['build', '-o', program, './scripts/model'], { cwd: ROOT }));
after(() => rmSync(folder, { recursive: true }));

test('the ready models give the same results natively and in wasm', async () => {
  const texts = samples(0, 40).map(({ text }, i) => text.slice(0, 4 + (i % 30)));
  for (const method of READY) {
    const path = `${ROOT}models/${method}.lab.gz`;
    const lines = lab(['detect', path], texts.join('\n')).trim().split('\n');
    const native = lines.map((line) => ({ tag: line.split('\t')[0], confidence: Number(line.split('\t')[1]) }));
    assert.deepEqual((await loadModel(path)).detectMany(texts), native);
  }
});

test('the command trains, adds and judges as the library does', async () => {
  const [data, path] = [samples(0, 20, ['es', 'it']), join(folder, 'taught.lab.gz')];
  const first = file('first.jsonl', data);
  lab(['train', first, '--method', 'geometric', '--options', '{"ngram": 1}', '-o', path]);
  lab(['add', path, file('more.jsonl', samples(0, 20, ['fr'])), '-o', path]);
  const model = await loadModel(path);
  assert.deepEqual([model.labels, model.settings.ngram], [['es', 'it', 'fr'], 1]);
  assert.deepEqual(JSON.parse(lab(['eval', path, first, '--json'])), await model.evaluate(data));
  assert.deepEqual(JSON.parse(lab(['cross-validate', first, '--json'])), await crossValidate(data));
  assert.equal(JSON.parse(lab(['detect', path, '--explain', 'la libertà'])).method, 'geometric');
  assert.match(lab(['features', path, '--top', '2']), /^es\t".+"\t".+"\nit\t/);
  assert.throws(() => lab(['train', file('one.jsonl', data.slice(0, 3)), '-o', path]), /one label only/);
  assert.equal((await loadModel(path)).labels.length, 3);
});

test('the command names the line of a fault, and overwrites only models', () => {
  const [data, path] = [file('kept.jsonl', samples(0, 5, ['es', 'it'])), join(folder, 'model.bin')];
  const before = readFileSync(data);
  assert.throws(() => lab(['train', data, '-o', data]), /exists and is not a lab model/);
  assert.deepEqual(readFileSync(data), before);
  lab(['train', data, '-o', path]);
  assert.match(lab(['train', data, '--method', 'svm', '-o', path]), /2 labels/);

  const clash = join(folder, 'clash.csv');
  writeFileSync(clash, 'label,text\nde,ja\n\nDE,nein\n');
  assert.throws(() => lab(['train', clash, '-o', path]), /line 4: the labels "de" and "DE"/);
  assert.throws(() => lab(['train', data, '--options', '{c: 1}', '-o', path]), /must be a JSON object/);
  assert.throws(() => lab(['train', data, '--tokenizer', file('empty.json', []), '-o', path]), /file is empty/);

  const lines = 'la libertà\r\nlos derechos\r\n';
  assert.equal(lab(['detect', path], Buffer.from(`\ufeff${lines}`, 'utf16le')), lab(['detect', path], lines));
  assert.throws(() => lab(['detect', path], Buffer.from(lines, 'latin1')), /line 1: this is not UTF-8/);
});
