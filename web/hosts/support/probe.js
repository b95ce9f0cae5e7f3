// What every host runs: each entry point and each function, with an answer that must equal Node's.

import * as standard from 'isogloss';
import { loadDetector } from 'isogloss/core';
import * as large from 'isogloss/large';
import { install, LanguageDetector } from 'isogloss/polyfill';
import * as romansh from 'isogloss/romansh';
import * as tiny from 'isogloss/tiny';

const GERMAN = 'Wo ist der Bahnhof? Ich habe meinen Zug verpasst.';
const TEXTS = [GERMAN, 'Здравствуйте, это очень хорошая книга.', '駅はどこですか', '12345 :-)'];

/** `profile` is the tiny profile, as whatever source comes naturally to the host. */
export async function probe(profile, { canImportLater = true } = {}) {
  if (!canImportLater) install({ detector: standard });
  return {
    standard: standard.detectMany(TEXTS),
    tiny: tiny.detectMany(TEXTS),
    large: large.detectMany(TEXTS),
    core: (await loadDetector(profile)).detectMany(TEXTS),
    romansh: romansh.detect('Tut ils umans naschan libers ed eguals en dignitad ed en dretgs.'),
    rank: standard.rank('hola amigo', { top: 2 }),
    segment: standard.segment(TEXTS.join(' ')),
    explain: standard.explain(GERMAN),
    only: standard.createDetector({ only: ['nl', 'fr'] }).detect(GERMAN),
    supports: standard.supports('pt-BR'),
    languages: standard.languages().length,
    polyfill: await (await LanguageDetector.create()).detect(GERMAN),
  };
}
