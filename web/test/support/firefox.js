import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findOnPath } from './find-chromium.js';

/** With no name look-ups, Firefox reaches only the loopback address that it is given. */
const PREFERENCES = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.update.disabledForTesting': true,
  'app.normandy.enabled': false,
  'browser.aboutwelcome.enabled': false,
  'browser.preonboarding.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'extensions.update.enabled': false,
  'toolkit.telemetry.enabled': false,
};

/** Opens `url` in headless Firefox, and gives a function that closes it. Playwright cannot drive a stock Firefox, so the page must report to its server. */
export function openInFirefox(url) {
  const program = process.env.FIREFOX || findOnPath('firefox-esr', 'firefox');
  if (!program) throw new Error('Firefox was not found. Install it, or set FIREFOX to its path.');
  const profile = mkdtempSync(join(tmpdir(), 'isogloss-firefox-'));
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});`);
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
  const env = { ...process.env, HOME: profile, MOZ_CRASHREPORTER_DISABLE: '1' };
  const firefox = spawn(program, ['--headless', '--no-remote', '--profile', profile, url], { env, stdio: 'ignore' });
  const exited = once(firefox, 'exit');
  return async () => {
    firefox.kill();
    await exited;
    rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  };
}
