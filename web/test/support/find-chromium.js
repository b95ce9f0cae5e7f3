// Run as a program, this exits with 1 when there is no Chromium.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

/** The path in CHROMIUM, else a Chromium or Chrome that is installed, else undefined. */
export function findChromium() {
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const onMac = ['Chromium', 'Google Chrome'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
  return process.env.CHROMIUM || [...onPath, ...onMac, chromium.executablePath()].find(existsSync);
}

if (process.argv[1] === fileURLToPath(import.meta.url) && !findChromium()) process.exitCode = 1;
