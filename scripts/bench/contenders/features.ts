// The other ways to call Isogloss. Those whose name ends in Async give a promise.

import * as isogloss from 'isogloss';
import { loadDetector } from 'isogloss/core';
import { LanguageDetector } from 'isogloss/polyfill';

declare const host: { read(asset: string): Promise<Uint8Array> };

const only = ['en', 'de', 'fr', 'es', 'ru', 'ar', 'hi', 'zh'];
const created = isogloss.createDetector({ only });
const loaded = await loadDetector(await host.read('standard.isogloss.gz'));
const polyfill = await LanguageDetector.create();

// The options are written anew in each call, as users write them.
export const withOnly = (text: string) => isogloss.detect(text, { only: [...only] });
export const withExclude = (text: string) => isogloss.detect(text, { exclude: ['gl', 'nn'] });
export const withPrefer = (text: string) => isogloss.detect(text, { prefer: ['de-CH', 'en-US'] });
export const withPrior = (text: string) => isogloss.detect(text, { prior: 'uniform' });
export const createDetector = (text: string) => created.detect(text);
export const core = (text: string) => loaded.detect(text);
export const polyfillAsync = (text: string) => polyfill.detect(text);
