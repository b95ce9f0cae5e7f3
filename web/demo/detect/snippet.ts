import type { Options, Result } from 'isogloss/core';
import { byId, type Child, fill, make } from '../page/dom.ts';
import { head, threeDecimals } from '../page/format.ts';
import { PROFILES, type Profile } from '../page/profiles.ts';

/** A longer text is shortened on the page, but copied whole. */
const MAX_CHARACTERS = 300;

type Call = [profile: Profile, text: string, options: Options, result: Result];

/** Wires up the Copy button, and gives a function that shows a call as code. */
export function startSnippet(): (...call: Call) => void {
  const copy = byId('copy');
  let latest: Call | undefined;

  copy.addEventListener('click', async () => {
    if (!latest) return;
    try {
      await navigator.clipboard.writeText(make('div', {}, ...code(latest, Infinity)).textContent);
      copy.textContent = 'Copied';
    } catch {
      fill(byId('snippet'), ...code(latest, Infinity));
      getSelection()?.selectAllChildren(byId('snippet'));
      copy.textContent = 'Selected: now copy it';
    }
  });

  return (...call) => {
    latest = call;
    if (copy.textContent !== 'Copy') copy.textContent = 'Copy';
    fill(byId('snippet'), ...code(call, MAX_CHARACTERS));
  };
}

/** Escapes what JSON leaves but an editor would break lines or reorder code at. */
function literal(text: string): string {
  const escaped = JSON.stringify(text).replace(
    /[\u2028\u2029\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `'${escaped.slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
}

const keyword = (word: string) => make('span', { class: 'keyword' }, word);
const comment = (text: string) => make('span', { class: 'comment' }, text);
const string = (text: string) => make('bdi', { class: 'string', dir: 'ltr' }, literal(text));

function code([profile, text, options, result]: Call, most: number): Child[] {
  const settings = Object.entries(options).map(([name, tags]) => `${name}: [${tags.map(literal).join(', ')}]`);
  const { tag, language, script, confidence, reliable } = result;
  return [
    comment('// npm install isogloss\n'),
    keyword('import'),
    ' { detect } ',
    keyword('from'),
    ' ',
    string(PROFILES[profile].entry),
    ';\n\ndetect(',
    string(head(text, most)),
    text.length > most && comment(' /* … Copy gives all of it */'),
    settings.length > 0 && `, { ${settings.join(', ')} }`,
    ');\n',
    comment(`// { tag: '${tag}', language: '${language}',\n`),
    comment(`//   script: '${script}', confidence: ${threeDecimals(confidence)},\n`),
    comment(`//   reliable: ${reliable} }`),
  ];
}
