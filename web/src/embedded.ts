import { decodeBase64 } from './base64.ts';
import { detectorOf } from './detector.ts';
import { openModel } from './model.ts';
import type { Detector } from './types.ts';

/** The functions of an entry point whose profile is inside the JavaScript. Nothing is decoded before the first call. */
export function embeddedDetector(base64: string): Detector {
  return detectorOf(() => openModel(decodeBase64(base64)));
}
