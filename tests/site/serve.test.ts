import { rmSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { siteHandouts } from '../../src/lib/print/handouts.ts';
import { serveSite } from '../../src/lib/site/serve.ts';
import { campaignFolder, writeFiles } from '../campaign-folder.ts';
import { tollmarch } from './campaign.ts';
import { launch, noChromium, openTab } from './chromium.ts';

let folder, server;

/** Sends the path as it is written, which `fetch` would tidy. */
function ask(path, headers = {}) {
  const { port } = new URL(server.url);
  return new Promise((resolve, reject) => {
    get({ host: '127.0.0.1', port, path, headers }, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      resolve({ status: response.statusCode, text, headers: response.headers });
    }).on('error', reject);
  });
}

const soon = (read) => expect.poll(read, { timeout: 60_000, interval: 100 });
const textOf = (path) => soon(async () => (await ask(path)).text);

beforeAll(async () => {
  folder = campaignFolder(await tollmarch({ site: 'https://example.org/games/toll/' }));
  server = await serveSite({
    folder,
    port: 0,
    compose: () => composeEdition(folder).edition,
    handoutsOf: siteHandouts,
    handout: async (_, file) => Buffer.from(`drawn: ${file}`),
  });
});

afterAll(() => server?.close());

test('serves pages, their files, handouts and the search index', async () => {
  const { status, text } = await ask('/gazetteer/%E9%BE%8D%E9%96%80/');
  expect(status).toBe(200);
  expect(text).toContain('<h1>龍門</h1>');
  const style = await ask(text.match(/\/styles\/\w+\.css/)[0]);
  expect(style.headers['content-type']).toContain('text/css');
  expect((await ask('/handouts/newsletter-2.pdf')).text).toBe('drawn: newsletter-2.pdf');
  expect((await ask('/pagefind/pagefind-entry.json')).text).toContain('page_count');
  expect((await ask('/rumors?month=2')).headers.location).toBe('/rumors/?month=2');
});

test('serves no source, and nothing else that is not the site', async () => {
  for (const path of [
    '/campaign.yaml',
    '/assets/SOURCENAME-secret.jpg',
    `/@fs${encodeURI(folder)}/campaign.yaml?raw`,
    `/../..${encodeURI(folder)}/campaign.yaml`,
    '/src/content.config.ts',
    '/.astro/data-store.json',
    '/node_modules/astro/package.json',
    '/_image?href=/campaign.yaml',
    '/factions/secretfaction/',
    '/handouts/report-2.pdf',
    '/gm/',
    '/%E0%A4%A',
  ]) {
    const { status, text } = await ask(path);
    expect([path, status, text.includes('Off the Map')]).toEqual([path, 404, true]);
  }
});

test('answers only to the name localhost', async () => {
  expect((await ask('/', { host: 'example.org' })).status).toBe(403);
});

test('follows a new file, a mistake in it, its correction and its removal', async () => {
  const save = (text) => writeFiles(folder, { 'people/new.yaml': text });
  save('name: Pell\nsummary: First words.\n');
  await textOf('/people/new/').toContain('First words.');
  save('name: Pell\nplace: <b>Hihgford\n');
  await textOf('/').toMatch(/people\/new\.yaml:2:\d+ .*&#60;b&#62;Hihgford/);
  save('name: Pell\nsummary: Second words.\n');
  await textOf('/people/new/').toContain('Second words.');
  rmSync(join(folder, 'people/new.yaml'));
  await textOf('/people/new/').toContain('Off the Map');
});

test.skipIf(noChromium)('an open page shows a save by itself', async () => {
  const browser = await launch();
  try {
    const { page, complaints } = await openTab(browser, server.url);
    await page.goto('./lore/');
    writeFiles(folder, { 'lore/fresh.md': '---\nname: Fresh Ink\n---\nWet.\n' });
    await page.getByText('Fresh Ink').waitFor({ timeout: 60_000 });
    expect(complaints).toEqual([]);
  } finally {
    await browser.close();
  }
});
