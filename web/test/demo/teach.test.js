import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadModel } from '../../../dist/lab.js';
import {
  answers,
  assertAccessible,
  assetPath,
  downloadBy,
  drop,
  FRENCH,
  file,
  GERMAN,
  goTo,
  MARKUP,
  press,
  SCOTS,
  serveDemo,
  shows,
  trainStarter,
  useChromium,
} from './support.js';

const open = useChromium();

/** Made-up sentences, which differ from one another and are like no language. */
const invented = (words, count) =>
  Array.from({ length: count }, (_, i) =>
    [i, i + 1, 2 * i + 3, (i / 7) | 0].map((at) => words[at % words.length]).join(' '),
  );
const ZORP = invented(['zqorx', 'qixzu', 'xaqqo', 'zzuqa', 'qoxxi', 'xizqe', 'quzzax'], 20);
const MELO = invented(['melo', 'lumi', 'nemu', 'olim', 'munel', 'limon', 'enno'], 20);

test('Teach', async (t) => {
  const { url, routes } = await serveDemo(t);
  const page = await open(t, `${url}#teach`);
  const summary = page.locator('#model-summary');
  const alert = page.getByRole('alert');
  const clear = () => press(page, 'Clear examples and model');
  let saved;

  await t.test('says what is missing', async () => {
    await shows(summary, 'None yet');
    await press(page, 'Train');
    await shows(alert, 'There are no examples yet');
    await page.getByLabel('Examples of label 2').fill(GERMAN);
    await press(page, 'Train');
    await shows(alert, 'Label 2 has examples but no name');
    await clear();
  });

  await t.test('trains, and shows scores, a matrix and errors that agree', async () => {
    await trainStarter(page);
    await shows(page.locator('#scores'), '5-fold cross-validation');
    const total = async (cells) =>
      (await page.locator(cells).allTextContents()).reduce((sum, text) => sum + Number(text), 0);
    const [right, wrong] = [await total('.matrix .right'), await total('.matrix .wrong')];
    assert.equal(right + wrong, 45);
    assert.ok(right > 30, `${right} right`);
    assert.equal(await page.locator('#scores .texts tbody tr').count(), wrong);
    await shows(page.locator('.figures'), `Accuracy${Number(((100 * right) / 45).toFixed(1))}%`);
    await answers(page, SCOTS, 'Scots');
    await assertAccessible(page);
  });

  await t.test('gives a file that the package loads', async () => {
    saved = await downloadBy(page, 'Download the model');
    assert.equal((await loadModel(saved.contents)).detect(SCOTS).tag, 'Scots');
  });

  await t.test('keeps examples, model and scores through a reload, and in step with another tab', async () => {
    await page.getByLabel('Name of label 3').fill('Naija');
    await page.reload();
    await answers(page, SCOTS, 'Scots');
    assert.equal(await page.getByLabel('Name of label 3').inputValue(), 'Naija');
    assert.equal(await page.locator('.matrix').count(), 1);

    const other = await page.context().newPage();
    await other.goto(`${url}#teach`);
    await other.getByLabel('Examples of label 1').fill('One\nTwo');
    await shows(page.locator('.group').first(), '2 examples');
    await other.close();
  });

  await t.test('clears both with one button, which can be undone', async () => {
    await clear();
    await shows(summary, 'None yet');
    await press(page, 'Undo');
    await shows(summary, '3 labels');
    assert.equal(await page.getByLabel('Name of label 3').inputValue(), 'Naija');
    await clear();
    await page.reload();
    await shows(summary, 'None yet');
    assert.equal(await page.getByLabel('Examples of label 2').inputValue(), '');
  });

  await t.test('loads a saved model, and keeps it when the next file is none', async () => {
    await page.getByLabel('Load a model').setInputFiles(file(saved.name, saved.contents));
    await shows(summary, 'UniLID, 3 labels');
    await page.getByLabel('Load a model').setInputFiles(file('notes.txt', GERMAN));
    await shows(alert, /“notes.txt” cannot be used.*Choose a .lab.gz file/);
    await answers(page, SCOTS, 'Scots');
  });

  await t.test('takes pasted rows, and trains on examples too few to score', async () => {
    await page.getByLabel('Paste rows').fill(`de\t${GERMAN}\nfran\u00e7ais\t${FRENCH}\nfranc\u0327ais\tMerci bien`);
    await shows(page.locator('#table-summary'), '3 examples of 2 labels: de, français');
    await press(page, 'Train');
    await shows(page.locator('#scores'), 'give each label at least 2 different examples');
    await answers(page, FRENCH, 'français');
  });

  await t.test('takes a dropped file, asks for its columns, and trains with every method', async () => {
    const rows = [...ZORP.map((text) => `web;${text};${MARKUP}`), ...MELO.map((text) => `mail;${text};melo`)];
    await drop(page, 'survey.csv', `from;said;kind\n${rows.join('\n')}`);
    await shows(page.locator('#table-summary'), 'Cannot tell which column');
    await page.getByLabel('Column of labels').selectOption('kind');
    await page.getByLabel('Column of examples').selectOption('said');
    await shows(page.locator('#table-summary'), `40 examples of 2 labels: ${MARKUP}, melo`);
    for (const label of ['SVM', 'Geometric', 'Compositional', 'Cavnar–Trenkle', 'Naive Bayes', 'Logistic regression']) {
      await page.getByLabel('Method').selectOption({ label });
      await press(page, 'Train');
      await shows(summary, new RegExp(`${label}, 2 labels.*100% right`));
    }
    await answers(page, 'qixzu xaqqo', MARKUP);
    assert.equal(await page.locator('main img, main b').count(), 0);
  });

  await t.test('keeps its file when the next one is wrong, and through a reload', async () => {
    await page.getByLabel('Choose or drop a labelled file').setInputFiles(file('photo.png', '\x89PNG\0\0\0'));
    await shows(alert, /“photo.png” cannot be used.*Your examples are as they were/);
    await page.reload();
    await shows(page.locator('#table-summary'), '40 examples of 2 labels');
  });

  await t.test('shows progress, and keeps the model when training is cancelled or fails', async () => {
    const base = assetPath('unilid', '.gz');
    routes[base] = (_, response) => response.writeHead(200, { 'content-length': 100 }).write('\x1f');
    await page.getByLabel('Method').selectOption('add');
    await press(page, 'Train');
    await page.getByRole('progressbar', { name: 'Training' }).waitFor();
    await press(page, 'Cancel');
    await shows(alert, 'Cancelled');
    await page.locator('#train:focus').waitFor();

    routes[base] = (_, response) => response.writeHead(404).end();
    await press(page, 'Train');
    await shows(alert, 'The shipped UniLID model could not be loaded. Check your connection');
    await shows(summary, 'Logistic regression');
    delete routes[base];
  });

  await t.test('adds a language to the shipped UniLID model, which then labels a file', async () => {
    await press(page, 'Remove the file');
    await page.getByLabel('Paste rows').fill('');
    await page.getByLabel('Name of label 1').fill('Zorp');
    await page.getByLabel('Examples of label 1').fill(ZORP.join('\n'));
    await press(page, 'Train');
    await shows(summary, /UniLID, \d{3} labels/);
    await shows(page.locator('#scores'), 'Every fifth example was held out');
    await answers(page, 'qixzu xaqqo zzuqa', 'Zorp');

    await goTo(page, 'Label a file');
    await drop(page, 'lines.txt', `qixzu xaqqo zzuqa\n${GERMAN}\n`);
    await page.getByRole('combobox', { name: 'Model' }).selectOption('taught');
    await shows(page.locator('#label-chart'), 'Zorp');
    const { contents } = await downloadBy(page, 'Download');
    assert.deepEqual(
      String(contents)
        .trim()
        .split('\n')
        .map((line) => line.split('\t')[1]),
      ['language', 'Zorp', 'de'],
    );
  });
});

test('a full store gets a message, loses nothing on the page, and can be tried again', async (t) => {
  const { url } = await serveDemo(t);
  const page = await open(t, `${url}#detect`);
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(url);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await goTo(page, 'Teach');
  await trainStarter(page);
  await shows(page.getByRole('alert'), /store is full or blocked.*download your model/);
  await answers(page, SCOTS, 'Scots');

  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await press(page, 'Try again');
  // A transaction that starts now ends after those of the page.
  await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    await done((await done(indexedDB.open('isogloss'))).transaction('work').objectStore('work').count());
  });
  await page.reload();
  await shows(page.locator('#model-summary'), '3 labels');
  assert.equal(await page.getByLabel('Name of label 2').inputValue(), 'Scots');
});
