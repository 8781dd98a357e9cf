import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { printJob } from '../../src/lib/print/job.ts';
import { ownLink } from '../../src/lib/print/parts/own-link.ts';
import { leavesOf } from '../../src/lib/print/layout/marks.ts';
import { seal, sealedFile, unseal } from '../../src/lib/site/sealed.ts';
import { campaignFolder } from '../campaign-folder.ts';
import { edit, hearsay, ok } from '../cli/hearsay.ts';
import { readPdf } from '../read-pdf.ts';
import { launch, noChromium, openTab } from '../site/chromium.ts';
import { filesIn } from '../site/crawl.ts';
import { host } from '../site/host.ts';
import { hashes, readable } from './files.ts';

const SITE = 'https://example.org/dale/';
const MEMBERS = ['rho', 'jax', 'una'];
const MARKS = {
  rho: ['story', 'hook', 'rumor', 'name', 'summary', 'both'],
  jax: ['secret', 'both'],
  una: [],
};
const marksIn = (text) =>
  [...new Set([...text.toLowerCase().matchAll(/zq([a-z]+?)qz/g)].map(([, mark]) => mark))]
    .filter((mark) => [...MARKS.rho, ...MARKS.jax].includes(mark))
    .sort();

const files = async () => ({
  'campaign.yaml': `
title: The Dale
turns: 1
site: ${SITE}
rules: [reputation]
party: { members: [Rho, Jax, Una], pages: true }
factions:
  - The Synod
  - { id: cult, name: The Zqnameqz, summary: Zqsummaryqz., secret: true }
people:
  - { name: Maud, secrets: { fire: Zqsecretqz. } }
`,
  'turns/1.yaml': `
news:
  - { headline: Look, text: "Zqstoryqz.[^1] ![A plan](assets/plan.png)\\n\\n[^1]: Burn it.", only: Rho }
  - { headline: A Voice, text: Zqhookqz., channel: hook, to: Rho }
rumors:
  - { text: Zqrumorqz., only: [Rho] }
  - { text: Zqbothqz., only: [Rho, Jax] }
reveal:
  - { entry: cult, only: Rho, announce: true }
  - { entry: Maud/fire, only: Jax }
`,
  'assets/plan.png': await sharp({
    create: { width: 40, height: 30, channels: 3, background: 'red' },
  })
    .png()
    .toBuffer(),
});

let folder, site, keys;
const readKeys = () => JSON.parse(readFileSync(join(folder, 'player-keys.json'), 'utf8'));
const build = (CI, out = campaignFolder()) => ({
  dir: out,
  ...hearsay(['build', folder, '--out', out], { env: { ...process.env, CI } }),
});

beforeAll(async () => {
  folder = campaignFolder(await files());
  ok('check', folder, '--strict');
  expect(build('true').err).toContain('one made on a build server would be lost');
  expect(filesIn(folder)).not.toContain('player-keys.json');
  site = build('').dir;
  keys = readKeys();
});

it("nothing of a member's, and no key, can be read on the site", async () => {
  for (const file of filesIn(site)) {
    const text = await readable(site, file);
    expect(marksIn(text), file).toEqual([]);
    for (const key of Object.values(keys)) expect(text, file).not.toContain(key);
  }
  expect(filesIn(site).filter((file) => file.startsWith('pictures/'))).toEqual([]);
});

it('the sealed files are of one size, and each opens with one key', async () => {
  const sealed = await Promise.all(MEMBERS.map(async (id) => `own/${await sealedFile(keys[id])}`));
  expect(
    filesIn(site)
      .filter((file) => file.startsWith('own/'))
      .sort(),
  ).toEqual([...sealed, 'own/index.html'].sort());
  expect(new Set(sealed.map((file) => statSync(join(site, file)).size)).size).toBe(1);
  await expect(unseal(keys.jax, readFileSync(join(site, sealed[0])))).rejects.toThrow();
});

it('the same text is sealed alike, and another under another nonce', async () => {
  const [one, again, other] = await Promise.all(
    ['a', 'a', 'b'].map((text) => seal(keys.rho, text)),
  );
  expect(Buffer.compare(one, again)).toBe(0);
  expect(one.slice(0, 12)).not.toEqual(other.slice(0, 12));
});

it('news --for gives each member their own, and news none', () => {
  expect(marksIn(ok('news', folder, '--chat').out)).toEqual([]);
  for (const id of MEMBERS)
    expect(marksIn(ok('news', folder, '--for', id).out)).toEqual(MARKS[id].toSorted());
});

it("the letters carry each member's link", async () => {
  const out = campaignFolder();
  ok('print', folder, '--only', 'letters', '--out', out);
  const { pages } = await readPdf(readFileSync(join(out, 'letters-1.pdf')));
  const links = pages.flatMap((page) => page.links).filter((link) => `${link}`.includes('/own/'));
  expect(new Set(links)).toEqual(new Set(MEMBERS.map((id) => `${SITE}own/#${keys[id]}`)));
});

it('the QR code reads as the link', async () => {
  const url = `${SITE}own/#${keys.rho}`;
  const edition = { ...composeEdition(folder).edition, ownLinks: [{ member: 'people/rho', url }] };
  const [{ marks }] = ownLink(printJob(edition, folder, null), 'people/rho', 400);
  const paths = leavesOf(marks).flatMap(({ d, ink }) =>
    d ? `<path d="${d}" fill="${ink.fill}"/>` : [],
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-6 -6 80 80" width="320" height="320">${paths.join('')}</svg>`;
  const pixels = await sharp(Buffer.from(svg))
    .flatten({ background: 'white' })
    .ensureAlpha()
    .raw()
    .toBuffer();
  expect(jsQR(new Uint8ClampedArray(pixels), 320, 320).data).toBe(url);
});

describe.skipIf(noChromium)('in Chromium', () => {
  let browser, server;
  beforeAll(async () => ([browser, server] = [await launch(), await host(site, '/dale/')]));
  afterAll(() => (server.close(), browser.close()));
  const open = async (key, options) => {
    const tab = await openTab(browser, server.url, {
      viewport: { width: 390, height: 800 },
      ...options,
    });
    await tab.page.goto(`./own/#${key}`);
    return tab;
  };

  it.each(MEMBERS)("%s's key opens what is theirs, and no more", async (id) => {
    const { page, complaints } = await open(keys[id]);
    await page.getByRole('heading', { name: new RegExp(`For ${id} alone`, 'i') }).waitFor();
    expect(marksIn(await page.content())).toEqual(MARKS[id].toSorted());
    expect(await page.locator('.stats').textContent()).toContain('The Synod');
    await page.evaluate(axe.source);
    expect((await page.evaluate(() => window.axe.run())).violations).toEqual([]);
    expect(complaints).toEqual([]);
    await page.close();
  });

  it('a picture is inside the page, and a footnote leaves the key in the address', async () => {
    const { page } = await open(keys.rho);
    expect(await page.getByAltText('A plan').getAttribute('src')).toMatch(
      /^data:image\/webp;base64,.{20}/,
    );
    await page.getByLabel('Note 1').click();
    expect(new URL(page.url()).hash).toBe(`#${keys.rho}`);
    await page.close();
  });

  it.each([
    ['0'.repeat(32), {}, 'This link opens no page'],
    ['', {}, 'by the link or the code on your letter'],
    ['', { javaScriptEnabled: false }, 'needs JavaScript'],
  ])('with the key "%s" and %j it says "%s"', async (key, options, message) => {
    const { page } = await open(key, options);
    await expect
      .poll(() => page.locator('main').innerText(), { timeout: 30_000 })
      .toContain(message);
    await page.close();
  });
});

it("a clean checkout builds the same bytes, but for one member's news or new key", async () => {
  const before = hashes(site);
  edit(folder, 'turns/1.yaml', '  - { entry: cult, only: Rho, announce: true }\n', '');
  ok('keys', folder, '--new', 'Una');
  const after = hashes(build('true').dir);
  const changed = Object.keys({ ...before, ...after }).filter(
    (file) => before[file] !== after[file],
  );
  const own = await Promise.all([keys.rho, keys.una, readKeys().una].map(sealedFile));
  expect(changed.sort()).toEqual(
    ['.hearsay-output.json', ...own.map((file) => `own/${file}`)].sort(),
  );
  expect(after[`own/${own[1]}`]).toBeUndefined();
});

it('damaged keys are never replaced', () => {
  writeFileSync(join(folder, 'player-keys.json'), '{"rho": "');
  expect(build('').err).toContain('This file is damaged');
  expect(readFileSync(join(folder, 'player-keys.json'), 'utf8')).toBe('{"rho": "');
});
