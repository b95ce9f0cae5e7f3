import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { test } from 'node:test';
import { brotliCompressSync } from 'node:zlib';
import {
  assertAccessible,
  assetPath,
  DIST,
  FRENCH,
  GERMAN,
  MARKUP,
  press,
  serveDemo,
  shows,
  textBox,
  useChromium,
  usesModel,
} from './support.js';

const open = useChromium();
const PACKAGE = JSON.parse(readFileSync(`${DIST}../package.json`));
const STANDARD = assetPath('standard', '.gz');

test('the first answer takes at most 130 KB, and the standard model follows with progress', async (t) => {
  let finish;
  const standard = readFileSync(DIST + STANDARD);
  const half = standard.length >> 1;
  const { url } = await serveDemo(t, {
    [STANDARD](_, response) {
      response.write(standard.subarray(0, half));
      finish = () => response.end(standard.subarray(half));
    },
  });
  const paths = [assetPath('icon', '.svg')];
  const prepare = (page) => page.on('request', (request) => paths.push(new URL(request.url()).pathname));
  const page = await open(t, `${url}index.html`, { prepare });

  await page.getByLabel('Text').fill(GERMAN);
  await shows(page.getByRole('status'), /German\s+Deutsch\s+de\s+Reliable/);
  await usesModel(page, 'Tiny');
  const needed = [...new Set(paths)].filter((path) => path !== STANDARD);
  const bytes = needed.reduce((sum, path) => sum + brotliCompressSync(readFileSync(DIST + path)).length, 0);
  t.diagnostic(`${bytes} bytes in ${needed.length} files`);
  assert.ok(needed.includes(assetPath('tiny', '.gz')));
  assert.ok(bytes <= 130_000, `${bytes} bytes: ${needed}`);

  await page.locator(`progress[value="${half / standard.length}"]`).waitFor();
  finish();
  await usesModel(page, 'Standard');
  assert.equal(await textBox(page).inputValue(), GERMAN);
});

test('Detect', async (t) => {
  const { url } = await serveDemo(t);
  const page = await open(t, url, { permissions: ['clipboard-read', 'clipboard-write'], locale: 'pt-BR' });
  const status = page.getByRole('status');
  await usesModel(page, 'Standard');

  await t.test('follows each keystroke, with bars and the time taken', async () => {
    await textBox(page).pressSequentially('Καλημέρα');
    await shows(status, /Greek\s+Ελληνικά/);
    await shows(page.locator('#timing'), /\d [µm]s a call/);
    await textBox(page).fill(FRENCH);
    await shows(page.locator('#candidates li').first(), /French\s+>?[\d.]+%/);
    await textBox(page).fill('12345 :-)');
    await shows(status, 'No language');
    assert.equal(await page.locator('#candidates li').count(), 0);
  });

  await t.test('names each span of mixed text, and marks the words that decided', async () => {
    await textBox(page).fill(`${GERMAN} ${FRENCH}`);
    assert.deepEqual(await page.locator('#reading .flag').allTextContents(), ['German', 'French']);
    assert.equal((await page.locator('#reading .words').allTextContents()).join(''), `${GERMAN} ${FRENCH}`);
    for (const [tag, sentence] of Object.entries({ de: GERMAN, fr: FRENCH })) {
      const marks = await page.locator(`#reading [lang=${tag}] mark`).allTextContents();
      assert.ok(marks.length > 0 && marks.length < 8 && marks.every((word) => sentence.includes(word)), `${marks}`);
    }
    await assertAccessible(page);
  });

  await t.test('turns for right-to-left text', async () => {
    await press(page, 'Right to left');
    await page.locator('#reading .span[dir=rtl]').waitFor();
    assert.equal(await page.locator('#detect-text:dir(rtl), #reading:dir(rtl)').count(), 2);
  });

  await t.test('answers while an input method composes, and leaves it alone', async () => {
    const session = await page.context().newCDPSession(page);
    await textBox(page).fill('');
    await session.send('Input.imeSetComposition', { text: 'ありがとう', selectionStart: 5, selectionEnd: 5 });
    await shows(status, 'Japanese');
    assert.equal(await status.getAttribute('aria-busy'), 'true');
    await session.send('Input.insertText', { text: '有難うございます' });
    assert.equal(await textBox(page).inputValue(), '有難うございます');
    assert.equal(await status.getAttribute('aria-busy'), null);
  });

  await t.test('shows markup as text, and cuts a long text only for show', async () => {
    await textBox(page).fill(`${GERMAN} ${MARKUP}`);
    await shows(page.locator('#reading'), MARKUP);
    assert.equal(await page.locator('main img, main b').count(), 0);
    await textBox(page).fill(`${GERMAN} `.repeat(60) + `${FRENCH} `.repeat(600));
    await shows(status, 'French');
    await shows(page.locator('#reading-key'), 'Only the first 3,000 characters');
  });

  await t.test('takes only and prefer by tag or name, and says what it left out', async () => {
    await textBox(page).fill(GERMAN);
    await page.getByLabel('Only').fill('nl, French, xyzzy');
    await shows(status, /Dutch.*Not reliable/s);
    await shows(page.locator('#only-hint'), 'no such language: xyzzy');
    await press(page, 'Use my browser’s languages');
    await shows(page.locator('#snippet'), "{ only: ['nl', 'fr'], prefer: ['pt-BR'");
  });

  await t.test('gives code that gives the same result, for each model', async () => {
    await page.getByLabel('Only').fill('');
    const text = `It's "late" \\" \${x} \u202e\n${'Jeu mon oz a casa cun mes amitgs. '.repeat(12)}`;
    await textBox(page).fill(text);
    for (const title of ['Tiny', 'Large', 'Romansh', 'Standard']) {
      const radio = page.getByRole('radio', { name: title });
      await radio.check();
      await usesModel(page, title);
      const bytes = statSync(DIST + assetPath(title.toLowerCase(), '.gz')).size;
      await shows(
        radio.locator('..'),
        bytes < 1e6 ? `${Math.round(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`,
      );

      await press(page, 'Copy');
      await shows(page.locator('#copy'), 'Copied');
      const code = await page.evaluate(() => navigator.clipboard.readText());
      const [, entry, call, comment] = code.match(/from '(.+)';\n\n(.+);\n(.+\n.+\n.+)/);
      const { detect } = await import(`../../../${PACKAGE.exports[entry.replace('isogloss', '.')].import.default}`);
      const result = new Function('detect', `return ${call}`)(detect);
      const promised = new Function(`return ${comment.replaceAll('//', '')}`)();
      assert.equal(new Function('detect', `return ${call}`)(String), text);
      assert.deepEqual(promised, { ...result, confidence: Math.floor(result.confidence * 1e3) / 1e3 });
      if (result.tag !== 'und') assert.equal(await status.locator('.tag').innerText(), result.tag);
    }
  });

  await t.test('works by keyboard', async () => {
    await textBox(page).focus();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await shows(page.locator('#reading'), 'zapatillas');
    await page.getByRole('radio', { name: 'Standard' }).press('ArrowUp');
    await usesModel(page, 'Tiny');
  });
});

test('a failed download says what to do, and loses neither the text nor the model in use', async (t) => {
  const { url, routes } = await serveDemo(t, { [STANDARD]: (_, response) => response.writeHead(503).end() });
  const page = await open(t, url);
  await textBox(page).fill(GERMAN);
  await shows(page.getByRole('alert'), /Standard model could not be loaded. Check your connection.*HTTP 503/);
  await shows(page.getByRole('status'), 'German');
  assert.ok(await page.getByRole('radio', { name: 'Tiny' }).isChecked());

  delete routes[STANDARD];
  await press(page, 'Try again');
  await usesModel(page, 'Standard');
  await page.reload();
  await shows(page.getByRole('status'), 'German');
});
