// Usage: answer.ts PEER. Reads a JSON array of texts, and prints the language that the peer gives each.

import { json } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { moduleOf } from './contenders.ts';

/** Answers that Intl does not take to the tag that the peer means. */
const MEANINGS: Record<string, string> = {
  '': 'und',
  no: 'nb',
  zlm: 'ms',
  __label__no: 'nb',
  __label__bh: 'bho',
  __label__als: 'gsw', // Wikipedia's code for Alemannic
  Bokmal: 'nb',
  Nynorsk: 'nn',
  Maori: 'mi',
  Slovene: 'sl',
  Sotho: 'st',
  Tagalog: 'fil',
  Bengali: 'bn',
};

/** Lingua answers with English names. */
function tagsByName(): Record<string, string> {
  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  return Object.fromEntries(codes.map((code) => [names.of(code), code]));
}

function languageOf(answer: string, names: Record<string, string>): string {
  const tag = MEANINGS[answer] ?? names[answer] ?? answer.replace('__label__', '');
  const [language] = Intl.getCanonicalLocales(tag)[0].split('-');
  if (language.length > 3) throw new Error(`Unknown answer: ${answer}`);
  return language;
}

const { detect } = await import(pathToFileURL(await moduleOf('node', process.argv[2])).href);
const texts = (await json(process.stdin)) as string[];
const names = tagsByName();
console.log(texts.map((text) => languageOf(detect(text), names)).join('\n'));
