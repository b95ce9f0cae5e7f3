import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  assertAccessible,
  assetPath,
  FRENCH,
  GERMAN,
  goTo,
  MARKUP,
  serveDemo,
  shows,
  textBox,
  useChromium,
  usesModel,
} from './support.js';

const open = useChromium();
const WORKER = assetPath('worker', '.js');
const SVM = assetPath('svm', '.gz');

test('Compare', async (t) => {
  const { url, routes } = await serveDemo(t, {
    [WORKER]: (_, response) => response.writeHead(503).end(),
    [SVM]: (_, response) => response.end('<!doctype html><title>Sign in to this network</title>'),
  });
  const requests = [];
  const page = await open(t, url, { prepare: (page) => page.on('request', (request) => requests.push(request.url())) });
  const panel = (name) => page.getByRole('article', { name });
  const retry = (name) => panel(name).getByRole('button', { name: 'Try again' }).click();

  await t.test('loads the lab only when it is opened, and takes the text from Detect', async () => {
    await usesModel(page, 'Standard');
    await textBox(page).fill(GERMAN);
    assert.deepEqual(
      requests.filter((address) => /worker-|\.lab\./.test(address)),
      [],
    );
    await goTo(page, 'Compare');
    await shows(panel('Isogloss standard').locator('.verdict'), 'German');
    assert.equal(await textBox(page).inputValue(), GERMAN);
    assert.equal(await page.title(), 'Isogloss: Compare');
  });

  await t.test('says when the lab or a model did not arrive, and tries again', async () => {
    await shows(panel('UniLID').getByRole('alert'), 'The lab could not be loaded. Check your connection');
    delete routes[WORKER];
    for (const name of ['UniLID', 'SVM', 'Geometric', 'Compositional']) await retry(name);
    await shows(panel('SVM').getByRole('alert'), /could not be loaded.*HTML page/);
    await shows(page.getByRole('status'), '4 say German.');
    delete routes[SVM];
    await retry('SVM');
    await shows(page.getByRole('status'), 'All five say German.');
  });

  await t.test('draws the reasoning of each method', async () => {
    await textBox(page).fill(FRENCH);
    await shows(page.getByRole('status'), 'All five say French.');
    const textsOf = (name, selector) => panel(name).locator(selector).allTextContents();

    const words = await textsOf('Isogloss standard', '.feature');
    assert.ok(words.length > 3 && words.every((word) => FRENCH.includes(word)), `${words}`);
    const tokens = await textsOf('UniLID', '.cuts li:first-child .token');
    assert.equal(
      tokens
        .join('')
        .match(/\p{L}+/gu)
        .join(' '),
      FRENCH.toLowerCase().slice(0, -1),
    );
    await shows(panel('SVM').locator('.sides'), 'French →');
    assert.equal((await textsOf('SVM', '.weights .feature')).length, 8);
    const distances = (await textsOf('Geometric', '.value')).map(Number);
    assert.deepEqual(
      distances,
      distances.toSorted((a, b) => a - b),
    );
    assert.ok(distances[0] < distances[7]);
    assert.equal(await panel('Compositional').locator('.ratios .marker').count(), 3 * 8);
    await assertAccessible(page);
  });

  await t.test('takes markup, no language, and a long text', async () => {
    await textBox(page).fill(`${GERMAN} ${MARKUP} `.repeat(3000));
    await shows(page.getByRole('status'), 'of the first 2,000 characters');
    assert.equal(await page.locator('main img, main b').count(), 0);
    await textBox(page).fill('12345');
    await shows(page.getByRole('status'), 'All five say No language.');
  });
});
