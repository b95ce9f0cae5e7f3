// Run as a program, this exits with 1 when there is no Chromium.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export function findOnPath(...names) {
  return names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
}

/** The path in CHROMIUM, else a Chromium or Chrome that is installed, else undefined. */
export function findChromium() {
  const onMac = ['Chromium', 'Google Chrome'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
  return (
    process.env.CHROMIUM ||
    findOnPath('chromium', 'chromium-browser', 'google-chrome') ||
    [...onMac, chromium.executablePath()].find(existsSync)
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url) && !findChromium()) process.exitCode = 1;
