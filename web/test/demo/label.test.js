import assert from 'node:assert/strict';
import { test } from 'node:test';
import { detect } from '../../../dist/index.js';
import {
  assertAccessible,
  assetPath,
  downloadBy,
  drop,
  FRENCH,
  file,
  GERMAN,
  MARKUP,
  press,
  serveDemo,
  shows,
  useChromium,
} from './support.js';

const open = useChromium();
const confidence = (text) => Math.floor(detect(text).confidence * 1e3) / 1e3;

test('Label a file', async (t) => {
  const { url, routes } = await serveDemo(t);
  const page = await open(t, `${url}#label`);
  const status = page.getByRole('status');
  const choose = (name, contents) => page.getByLabel('Choose or drop a file').setInputFiles(file(name, contents));
  async function labelled(name) {
    await shows(page.locator('#label-rows:visible'), name);
    const download = await downloadBy(page, 'Download');
    assert.equal(download.name, name);
    return String(download.contents);
  }

  await t.test('offers a sample', async () => {
    await page.getByRole('button', { name: 'Try a small sample' }).click();
    await shows(status, 'Labelled 14 rows');
    await assertAccessible(page);
  });

  await t.test('finds the column, keeps every cell, guards formulas and counts them', async () => {
    const link = `https://example.com/${'a-long-address/'.repeat(9)}`;
    const lines = [
      `-5,${link},"${GERMAN}\n${GERMAN}"`,
      `=1+1,${link},${FRENCH}`,
      `@home,${link},`,
      `7,${MARKUP},${GERMAN}`,
    ];
    await drop(page, 'posts.v2.csv', `score,link,said\n${lines.join('\n')}\n`);
    assert.equal(
      await labelled('posts.v2-labelled.csv'),
      [
        'score,link,said,language,confidence',
        `${lines[0]},de,${confidence(`${GERMAN}\n${GERMAN}`)}`,
        `'${lines[1]},fr,${confidence(FRENCH)}`,
        `'${lines[2]},und,0`,
        `${lines[3]},de,${confidence(GERMAN)}\n`,
      ].join('\n'),
    );
    await shows(page.locator('#label-rows'), '2 cells that a spreadsheet would run as a formula');
    assert.deepEqual(await page.locator('#label-chart li').allTextContents(), [
      'German 2 · 50%',
      'French 1 · 25%',
      'No language 1 · 25%',
    ]);
  });

  await t.test('labels another column, and shows markup as text', async () => {
    await page.getByLabel('Column', { exact: true }).selectOption('link');
    await shows(page.locator('#label-rows:visible td'), MARKUP);
    assert.equal(await page.locator('main img, main b').count(), 0);
  });

  await t.test('gives JSON Lines back as they were, and plain text as TSV', async () => {
    await choose('posts.jsonl', `{"id": 12345678901234567890, "body": "=${FRENCH}"}\n`);
    assert.equal(
      await labelled('posts-labelled.jsonl'),
      `{"id": 12345678901234567890, "body": "=${FRENCH}","language":"fr","confidence":${confidence(`=${FRENCH}`)}}\n`,
    );
    await choose('lines.txt', `${GERMAN}\n`);
    assert.equal(
      await labelled('lines-labelled.tsv'),
      `text\tlanguage\tconfidence\n${GERMAN}\tde\t${confidence(GERMAN)}\n`,
    );
  });

  await t.test('names the fault of a wrong file, and keeps the last result', async () => {
    await choose('broken.csv', `id,text\n1,${GERMAN}\n2,"${FRENCH}\n`);
    await shows(page.getByRole('alert'), /“broken.csv” cannot be used. Line 3.*quot/);
    await labelled('lines-labelled.tsv');
  });

  await t.test('can be cancelled while a model downloads, and recovers from a failed download', async () => {
    const large = assetPath('large', '.gz');
    const asked = new Promise((resolve) => {
      routes[large] = (_, response) => resolve(response);
    });
    await page.getByLabel('Model', { exact: true }).selectOption('large');
    const response = await asked;
    await press(page, 'Cancel');
    await page.locator('#labelling').waitFor({ state: 'hidden' });
    await press(page, 'Start again');
    response.writeHead(503).end();
    await shows(page.getByRole('alert'), 'The Large model could not be loaded');
    delete routes[large];
    await press(page, 'Try again');
    await shows(status, 'Labelled 1 row, 1 language.');
  });

  await t.test('labels 100,000 rows in order, with progress', async () => {
    const texts = [GERMAN, FRENCH, '12345'];
    const rows = Array.from({ length: 100_000 }, (_, i) => `${i}\t${texts[i % 3]}`);
    await page.getByLabel('Model', { exact: true }).selectOption('standard');
    const fractions = await page.getByLabel('Labelling').evaluateHandle((bar) => {
      const seen = new Set();
      new MutationObserver(() => seen.add(bar.value)).observe(bar, { attributes: true });
      return seen;
    });
    await choose('many.tsv', `id\ttext\n${rows.join('\n')}\n`);
    const lines = (await labelled('many-labelled.tsv')).trim().split('\n').slice(1);
    assert.equal(lines.length, rows.length);
    assert.ok(lines.every((line, i) => line.startsWith(`${rows[i]}\t${['de', 'fr', 'und'][i % 3]}\t`)));
    assert.ok(await fractions.evaluate((seen) => [...seen].some((fraction) => fraction > 0 && fraction < 1)));
  });
});
