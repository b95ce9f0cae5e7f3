// Takes the README's picture. Run it after ./build.sh: node scripts/demo/screenshot.js

import { launchChromium } from '../../web/test/support/browser.js';
import { serve } from '../../web/test/support/server.js';

const server = await serve({ root: 'dist/demo' });
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1184, height: 900 } });
  await page.goto(server.url);
  await page.getByText('Standard model').waitFor();
  await page.getByLabel('Text').pressSequentially('dónde comprar zapatillas de niño');
  const { y, height } = await page.locator('#reading-card').boundingBox();
  await page.screenshot({ path: 'docs/images/demo.png', clip: { x: 0, y: 0, width: 1184, height: y + height + 19 } });
} finally {
  await browser.close();
  server.close();
}
