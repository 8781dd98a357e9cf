import { gunzipSync } from 'node:zlib';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { DiskFiles } from '../../src/lib/files/index.ts';
import { prepareSite } from '../../src/lib/site/prepare.ts';
import { pagePaths } from '../../src/lib/site/routes.ts';
import { campaignFolder } from '../campaign-folder.ts';
import { built } from './built.ts';
import { tollmarch } from './campaign.ts';
import { brokenLinks } from './crawl.ts';

const SITE = 'https://example.org/games/toll/';
const MARKERS = ['SECRETGOAL', 'SECRETNOTE', 'SECRETFACTION', 'SECRETSECTION'];

function everything({ files, bytes }) {
  const unpacked = (file) => (/\.pf_/.test(file) ? gunzipSync(bytes(file)) : bytes(file));
  return files.map((file) => `${file}\n${unpacked(file)}`).join('\n');
}

describe('the players’ site', () => {
  let site;
  beforeAll(async () => {
    site = await built(campaignFolder(await tollmarch({ site: SITE })));
  });

  test('has the pages that the preview and the sitemap know of, and no others', () => {
    const expected = pagePaths(site.edition).map((path) => `${path}index.html`);
    expect(site.files.filter((file) => file.endsWith('.html'))).toEqual(
      ['404.html', ...expected].sort(),
    );
    expect(expected).toEqual(
      expect.arrayContaining(['龍門', '鳳凰', 'index'].map((id) => `gazetteer/${id}/index.html`)),
    );
    expect(site.text('sitemap.xml').match(/<loc>/g)).toHaveLength(expected.length);
    expect(site.text('sitemap.xml')).toContain(`<loc>${SITE}gazetteer/%E9%BE%8D%E9%96%80/</loc>`);
  });

  test('has no broken link under a base path', () => {
    expect(site.problems).toEqual([]);
    expect(brokenLinks(site.dir, '/games/toll/')).toEqual([]);
  });

  test('holds no secret, source name or path', () => {
    const all = everything(site);
    const banned = [...MARKERS, 'SOURCENAME', 'CAMERANOTE', 'hearsay-test-', 'hearsay-site-'];
    expect(banned.filter((text) => all.includes(text))).toEqual([]);
    expect(all.includes('gm-band')).toBe(false);
    expect(['@desk', 'desk-bar'].filter((mark) => all.includes(mark))).toEqual([]);
  });

  test('publishes the pictures in use, resized, and not the secret one', async () => {
    const pictures = site.files.filter((file) => file.startsWith('pictures/'));
    const read = await Promise.all(pictures.map((file) => sharp(site.bytes(file)).metadata()));
    expect(read.map(({ width }) => width).sort((a, b) => a - b)).toEqual([200, 640, 1400]);
    expect(read.filter(({ exif }) => exif)).toEqual([]);
  });

  test('gives the home page, factions and issues a preview card', async () => {
    const cards = {
      'index.html': 'cards/home.png',
      'factions/the-hill-lords/index.html': 'cards/faction-the-hill-lords.png',
      'news/2/index.html': 'cards/news-2.png',
    };
    for (const [page, card] of Object.entries(cards)) {
      expect(site.text(page)).toContain(`property="og:image" content="${SITE}${card}"`);
      expect(await sharp(site.bytes(card)).metadata()).toMatchObject({ width: 1200, height: 630 });
    }
  });

  test('has the news in its feed', () => {
    expect(site.text('rss.xml')).toContain(
      `<title>Geese Stop the Traffic</title><link>${SITE}news/2/#`,
    );
  });

  test('draws each part of a text', () => {
    const page = site.text('lore/the-bridge-law/index.html');
    for (const part of [
      '<em>owed</em>',
      '<del>free</del>',
      'Orla Venn</a>’s “<em>clerk</em>”',
      '<h2 id="tolls">Tolls</h2>',
      'class="right">2</td>',
      'data-tone="warning"',
      'alt="The quay at Highford"',
      'Geese excepted.',
      'Sworn at',
      'Remember when crossing was free.',
      'class="rumor"',
      'data-map=',
    ]) {
      expect(page).toContain(part);
    }
    expect(page).toMatch(/Mentioned In.*The Bridgewrights/s);
  });

  test('keeps the fallen, says who holds a place since when, and uses the campaign’s words', () => {
    expect(site.text('factions/index.html')).toMatch(/The Fallen.*The Old Crown/s);
    expect(site.text('gazetteer/lowford/index.html')).toMatch(/Held by.*?<i>since \d+ \w+ 40/s);
    expect(site.text('gazetteer/index.html')).toContain('<h1>Atlas</h1>');
    expect(site.text('index.html')).toContain('href="/games/toll/custom.css"');
  });

  test('has a guide to its own sections, with a part for each rule system', () => {
    const guide = site.text('guide/index.html');
    expect(guide).toMatch(/<dt>\s*<a href="\/games\/toll\/gazetteer\/">Atlas</);
    expect(guide.match(/<h3>/g)).toHaveLength(5);
    expect(site.text('index.html')).toContain('href="/games/toll/guide/"');
  });

  test('refuses an entry that does not fit its collection', async () => {
    const edition = { ...site.edition, lore: [{ ...site.edition.lore[0], aliases: 'none' }] };
    const { files } = await prepareSite(edition, new DiskFiles(site.folder), []);
    await expect(files.get('lore/index.html')()).rejects.toThrow(/lore.*aliases/s);
    const own = files.get(`lore/${edition.lore[0].address}/index.html`);
    await expect(own()).rejects.toThrow(/lore.*aliases/s);
  });

  test('loads under 30 kB of script', () => {
    const scripts = site.text('index.html').match(/<script.*?<\/script>/g);
    expect(scripts).toHaveLength(1);
    expect(site.bytes(scripts[0].match(/scripts\/\w+\.js/)[0]).length).toBeLessThan(30_000);
  });

  test('is the same, byte for byte, from another folder and with secrets reworded', async () => {
    const files = await tollmarch({ site: SITE });
    files['campaign.yaml'] = files['campaign.yaml'].replace('SECRETNOTE', 'Ἄλλο μυστικό');
    const again = await built(campaignFolder(files));
    expect(again.files).toEqual(site.files);
    expect(site.files.filter((file) => !site.bytes(file).equals(again.bytes(file)))).toEqual([]);
  });
});

describe('the GM edition', () => {
  let site;
  beforeAll(async () => {
    site = await built(campaignFolder(await tollmarch({ site: SITE })), 'gm');
  });

  test('has every secret, marked', () => {
    const all = everything(site);
    expect(MARKERS.filter((text) => !all.includes(text))).toEqual([]);
    const page = site.text('factions/the-bridgewrights/index.html');
    expect(page).toContain('<span class="secret">SECRETGOAL');
    expect(page).toMatch(/class="gm-note".{0,200}SECRETNOTE/s);
  });

  test('has none of the desk’s code', () => {
    expect(site.files.filter((file) => /@desk|desk-bar/.test(site.text(file)))).toEqual([]);
  });

  test('has the band on each page, and keeps search engines out', () => {
    const pages = site.files.filter((file) => file.endsWith('.html'));
    expect(pages.filter((file) => !/noindex.*class="gm-band"/s.test(site.text(file)))).toEqual([]);
    expect(site.files).not.toContain('sitemap.xml');
  });

  test('reports every event of every turn, the month ahead too', () => {
    const { months } = site.edition;
    expect(months.at(-1)).toMatchObject({ turn: 5, state: 'ahead' });
    for (const { turn, report } of months) {
      const page = site.text(`gm/report-${turn}/index.html`);
      expect(report.events.filter(({ id }) => !page.includes(`id="${id}"`))).toEqual([]);
    }
    expect(site.text('gm/index.html')).toMatch(/The Month Ahead.*Hidden from Players/s);
    expect(site.text('gm/forecast/index.html')).toMatch(/Chance to fall.*\d%.*<svg/s);
  });

  test('has no broken link', () => {
    expect(brokenLinks(site.dir, site.edition.base)).toEqual([]);
  });
});

test('a campaign with only a title builds, and warns of a stylesheet that reaches out', async () => {
  const site = await built(
    campaignFolder({
      'campaign.yaml': 'title: Bare\nturns: 0\nindexed: false\n',
      'custom.css': '/* url(a.png) */\n@import "more.css";\n',
    }),
  );
  expect(site.problems).toMatchObject([{ severity: 'warning', file: 'custom.css', line: 2 }]);
  expect(brokenLinks(site.dir)).toEqual([]);
  expect(site.files).not.toContain('sitemap.xml');
  expect(site.text('robots.txt').match(/^Disallow.*/gm)).toEqual(['Disallow: /handouts/*.pdf']);
  expect(site.text('_headers')).toContain('X-Robots-Tag: noindex');
  for (const file of ['index.html', 'rss.xml'])
    expect(site.text(file)).toContain('name="robots" content="noindex');
  expect(site.text('rss.xml')).toContain('<link>/</link>');
  expect(site.text('guide/index.html')).not.toMatch(/<dt>|Ask for favors/);
  for (const list of ['factions', 'gazetteer', 'people', 'lore', 'storylines', 'handouts']) {
    expect(site.text(`${list}/index.html`)).toContain('Nothing is written here yet.');
  }
});

test('a picture that cannot be read stops the build with a message', async () => {
  const folder = campaignFolder({ ...(await tollmarch()), 'assets/SOURCENAME-town.jpg': 'no' });
  await expect(built(folder)).rejects.toMatchObject({
    problems: [{ file: 'assets/SOURCENAME-town.jpg' }],
  });
});
