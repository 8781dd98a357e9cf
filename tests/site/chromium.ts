import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)))
  .find(existsSync);

export const noChromium = !executablePath;
if (noChromium && process.env.CI) throw new Error('CI needs a Chromium on PATH.');
if (noChromium) process.stderr.write('Browser tests are skipped: there is no Chromium on PATH.\n');

export const launch = () => chromium.launch({ executablePath });

/** A tab that notes everything in the console, and each request that fails or leaves `url`. */
export async function openTab(browser: Browser, url: string, options = {}) {
  const page = await browser.newPage({ baseURL: url, ...options });
  const complaints: string[] = [];
  page.on('console', (message) => complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('dialog', (dialog) => complaints.push(dialog.message()) && dialog.dismiss());
  page.on('request', (request) => {
    if (!request.url().startsWith(url)) complaints.push(`asked for ${request.url()}`);
  });
  return { page, complaints };
}
