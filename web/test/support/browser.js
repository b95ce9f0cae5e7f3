import { chromium } from 'playwright-core';
import { findChromium } from './find-chromium.js';

/** Playwright's launch options for the installed Chromium, headless and with no traffic of its own. */
export function chromiumOptions(args = []) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Chromium was not found. Run ./test.sh, or set CHROMIUM to its path.');
  const loopbackOnly = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost';
  return { executablePath, args: ['--disable-gpu', '--disable-quic', loopbackOnly, ...args] };
}

/** Starts Chromium. The caller closes it. */
export function launchChromium(args = []) {
  return chromium.launch(chromiumOptions(args));
}
