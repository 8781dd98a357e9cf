import { rmSync, symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { openDesk } from '../../src/lib/desk/open.ts';
import { previewCampaign } from '../../src/lib/publish/preview.ts';
import { campaignFolder, writeFiles } from '../campaign-folder.ts';
import { tollmarch } from './campaign.ts';
import { launch, noChromium, openTab } from './chromium.ts';

let folder, server, browser;
const heard = [];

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
  const link = join(campaignFolder(), 'link');
  symlinkSync(folder, link, 'junction');
  server = await previewCampaign(link, { port: 0, onProblems: (found) => heard.push(...found) });
  if (!noChromium) browser = await launch();
});

afterAll(() => Promise.all([server?.close(), browser?.close()]));

test('serves pages, their files, handouts and the search index', async () => {
  const { status, text } = await ask('/gazetteer/%E9%BE%8D%E9%96%80/');
  expect(status).toBe(200);
  expect(text).toContain('<h1>龍門</h1>');
  const style = await ask(text.match(/\/styles\/\w+\.css/)[0]);
  expect(style.headers['content-type']).toContain('text/css');
  expect((await ask('/handouts/newsletter-2.pdf')).text).toMatch(/^%PDF/);
  expect((await ask('/search-index/1.json')).text).toContain('Highford');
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

test('follows a new file, a mistake in it, its correction and its removal, through a symlink', async () => {
  const save = (text) => writeFiles(folder, { 'people/pell.yaml': text });
  save('name: Pell\nsummary: First words.\n');
  await textOf('/people/pell/').toContain('First words.');
  save('name: Pell\nplace: <b>Hihgford\n');
  await textOf('/').toContain('The wiki is being updated');
  for (const path of ['/', '/people/pell/', '/rss.xml', '/search-index/1.json'])
    expect(JSON.stringify(await ask(path))).not.toMatch(/Hihgford|Highford|Pell|pell\.yaml/);
  expect(heard).toContainEqual(expect.objectContaining({ file: 'people/pell.yaml', line: 2 }));
  save('name: Pell\nsummary: Second words.\n');
  await textOf('/people/pell/').toContain('Second words.');
  rmSync(join(folder, 'people/pell.yaml'));
  await textOf('/people/pell/').toContain('Off the Map');
});

test('a preview takes the next port if its own is taken', async () => {
  const taken = Number(new URL(server.url).port);
  const second = await previewCampaign(folder, { port: taken });
  onTestFinished(second.close);
  expect(Number(new URL(second.url).port)).toBeGreaterThan(taken);
});

test.skipIf(noChromium)('an open page shows a save by itself', async () => {
  const { page, complaints } = await openTab(browser, server.url);
  onTestFinished(() => page.close());
  await page.goto('./lore/');
  writeFiles(folder, { 'lore/fresh.md': '---\nname: Fresh Ink\n---\nWet.\n' });
  await page.getByText('Fresh Ink').waitFor({ timeout: 60_000 });
  expect(complaints).toEqual([]);
});

test.skipIf(noChromium)('a link that is clicked during a rebuild is followed', async () => {
  const { page } = await openTab(browser, server.url);
  onTestFinished(() => page.close());
  await page.goto('./lore/');
  // Holds the link's request back until the open page has been told of the save.
  await page.route('**/people/', async (route) => {
    writeFiles(folder, { 'people/late.yaml': 'name: Latecomer\n' });
    await textOf('/people/').toContain('Latecomer');
    await sleep(300);
    await route.continue();
  });
  await page.getByRole('link', { name: 'People' }).click();
  await page.getByText('Latecomer').waitFor({ timeout: 60_000 });
  expect(page.url()).toBe(`${server.url}people/`);
});

test.skipIf(noChromium)(
  'a players’ tab does not turn into the GM edition on its port',
  async () => {
    const small = campaignFolder({ 'campaign.yaml': 'title: Small\nturns: 0\n' });
    const players = await previewCampaign(small, { port: 0 });
    const { page } = await openTab(browser, players.url);
    onTestFinished(() => page.close());
    await page.goto('./');
    await players.close();
    const gm = await openDesk(small, { port: Number(new URL(players.url).port) });
    onTestFinished(gm.close);
    await page.waitForResponse('**/@changes', { timeout: 60_000 });
    await sleep(500);
    expect(await page.title()).toBe('Small');

    await page.reload();
    expect(await page.title()).toBe('The players’ wiki is not here now');
    await page.getByRole('link').click();
    await soon(() => page.title()).toBe('GM only: Small');
  },
);
