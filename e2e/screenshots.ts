// Makes the README's pictures from the real site: `npm run screenshots`.
import { join } from 'node:path';
import { CHECKOUT, demoLogin } from '@bouture/platform/testing/server';
import { chromium, type Page } from '@playwright/test';
import sharp from 'sharp';
import { findChromium } from '@bouture/platform/testing/server';
import deploySite from './support/global-setup';
import { startSite } from './support/site';

async function save(page: Page, name: string): Promise<void> {
  await page.waitForLoadState('networkidle');
  const file = join(CHECKOUT, 'docs/pictures', `${name}.webp`);
  await sharp(await page.screenshot())
    .webp({ quality: 85 })
    .toFile(file);
  console.log(file);
}

const removeDeployed = await deploySite();
const site = await startSite();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage({ baseURL: site.url, viewport: { width: 1280, height: 800 } });
  await page.goto('/');
  await save(page, 'home');

  const { token } = await demoLogin(site, 'camille');
  await page.evaluate((value) => {
    localStorage.setItem('token', value);
    localStorage.setItem('language', 'en');
  }, token);
  await page.goto('/conversations?id=1');
  await save(page, 'conversations');
} finally {
  await browser.close();
  await site.close();
  await removeDeployed();
}
