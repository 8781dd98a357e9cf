import axe from 'axe-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { campaignFolder } from '../campaign-folder.ts';
import { built } from './built.ts';
import { NASTY, tollmarch } from './campaign.ts';
import { launch, noChromium, openTab } from './chromium.ts';
import { host } from './host.ts';

const PHONE = { width: 390, height: 800 };
const DESK = { width: 1280, height: 800 };
const SCHEMES = ['light', 'dark'];
const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const PAGES = [
  ...['', 'news/', 'news/2/', 'storylines/', 'rumors/', 'timeline/', 'handouts/', '404.html'],
  ...['factions/', 'factions/the-bridgewrights/', 'gazetteer/', 'gazetteer/lowford/', 'people/'],
  ...['people/orla-venn/', 'lore/', 'lore/the-bridge-law/', 'search/?q=bridge', 'guide/'],
];
const GM_PAGES = ['gm/', 'gm/report-2/', 'gm/forecast/', 'news/5/'];
const soon = (read) => expect.poll(read, { timeout: 30_000 });

/** Two blows between the same factions, which make a storyline. */
const blow = (faction, against) =>
  `intrigue: { rolls: [{ kind: struggle, faction: ${faction}, against: ${against}, outcome: won }] }`;
const FEUD = {
  'turns/1.yaml': blow('sons', 'Орден Пепла'),
  'turns/3.yaml': blow('Орден Пепла', 'sons'),
};

describe.skipIf(noChromium)('in Chromium', () => {
  const sites = {};
  let browser;

  beforeAll(async () => {
    browser = await launch();
    const editions = { fantasy: 'table', space: 'gm', gothic: 'table', modern: 'table' };
    for (const [genre, audience] of Object.entries(editions)) {
      const site = genre === 'fantasy' ? 'https://example.org/games/toll/' : '';
      const { dir, edition } = await built(
        campaignFolder({ ...(await tollmarch({ genre, site })), ...FEUD }),
        audience,
        // No page loads them, and they are the slowest part of a build.
        { cards: false },
      );
      sites[genre] = { edition, ...(await host(dir, edition.base)) };
    }
  });

  afterAll(async () => {
    for (const site of Object.values(sites)) site.close();
    await browser?.close();
  });

  test.each(['fantasy', 'space', 'gothic', 'modern'])(
    'each kind of %s page is accessible, fits and is quiet',
    async (genre) => {
      const { url, edition } = sites[genre];
      const { page, complaints } = await openTab(browser, url);
      const passes = [PHONE, DESK].flatMap((size) => SCHEMES.map((scheme) => [size, scheme]));
      const storyline = `storylines/${edition.storylines[0].id}/`;
      for (const path of [...PAGES, storyline, ...(edition.audience === 'gm' ? GM_PAGES : [])]) {
        await page.goto(`./${path}`);
        if (path.startsWith('search')) await page.waitForSelector('.hits li');
        await page.evaluate(axe.source);
        for (const [size, colorScheme] of passes) {
          await page.setViewportSize(size);
          await page.emulateMedia({ colorScheme });
          const faults = await page.evaluate(async (runOnly) => {
            await document.fonts.ready;
            const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
            const wide = document.documentElement.scrollWidth > innerWidth;
            const found = violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`);
            return wide ? [...found, 'scrolls sideways'] : found;
          }, WCAG);
          complaints.push(
            ...faults.map((fault) => `${path} at ${size.width}, ${colorScheme}: ${fault}`),
          );
        }
      }
      expect(complaints).toEqual([]);
      await page.close();
    },
  );

  describe.each([PHONE, DESK])('with the keyboard, at $width pixels', (viewport) => {
    let page, complaints;
    beforeAll(async () => {
      ({ page, complaints } = await openTab(browser, sites.fantasy.url, { viewport }));
      return async () => {
        await page.close();
        expect(complaints).toEqual([]);
      };
    });

    test.each([
      ['Pontiffs', 'The Bridgewrights'],
      ['龍門', '龍門'],
      ['鳳凰', '鳳凰'],
      ['lodz', 'Łódź'],
      ['Пепла', 'Орден Пепла'],
      ['sons', NASTY],
    ])('a search for %s leads to its page', async (query, name) => {
      await page.goto('./people/');
      await page.getByRole('searchbox').fill(query);
      await page.keyboard.press('Enter');
      const hit = page.locator('.hits a').first();
      expect(await hit.textContent()).toBe(name);
      await Promise.all([page.waitForURL((url) => !url.search), hit.press('Enter')]);
      expect(await page.locator('h1').textContent()).toBe(name);
    });

    test('an excerpt is text, with the match marked and without the title', async () => {
      await page.goto('./search/?q=chips');
      expect(await page.locator('.excerpt').first().innerHTML()).toMatch(
        /^Sell &lt;b&gt;fish&lt;\/b&gt; &amp; <mark>chips/,
      );
    });

    test('a search for a secret finds nothing', async () => {
      await page.goto('./search/');
      await page.getByRole('searchbox').pressSequentially('"SECRETNOTE"');
      await soon(() => page.getByRole('status').textContent()).toContain('Nobody has heard');
    });

    test('rumors are filtered by month, faction and region', async () => {
      const shown = () => page.locator('[data-rumor]:visible');
      await page.goto('./rumors/');
      const all = await shown().count();
      await page.getByLabel('Month').press('ArrowDown');
      const latest = sites.fantasy.edition.months.at(-1).articles;
      expect(await shown().count()).toBe(latest.filter((a) => a.channel === 'gossip').length);
      expect(await shown().count()).toBeLessThan(all);
      expect(page.url()).toContain('?month=4');

      await page.goto('./rumors/?month=2&faction=the-hill-lords&place=the-vale');
      const texts = await shown().allTextContents();
      expect(texts.join()).toContain('are buying rope');
      const link = page.locator('a[href$="/factions/the-hill-lords/"]');
      expect(await shown().filter({ hasNot: link }).allTextContents()).toEqual([]);
    });

    test('the slider takes the map back in time', async () => {
      const tips = () =>
        page.$$eval('.map svg title', (titles) =>
          titles.filter((tip) => !tip.closest('[display=none]')).map((tip) => tip.textContent),
        );
      await page.goto('./gazetteer/');
      await page.getByRole('slider').press('Home');
      expect(await tips()).toContain('Lowford, held by The Bridgewrights');
      await page.keyboard.press('ArrowRight');
      await page.keyboard.press('ArrowRight');
      expect(await page.locator('output').textContent()).toBe('April 40');
      expect(await tips()).toContain('Lowford, held by The Hill Lords');
      expect(await tips()).not.toContain('Lowford, held by The Bridgewrights');
    });

    test('the calculator gives exact odds, and rolls', async () => {
      const odds = () => page.locator('[data-odds] strong').textContent();
      await page.goto('./factions/the-bridgewrights/');
      await page.getByLabel('Reputation').fill('10');
      expect(await odds()).toBe('90%');
      await page.getByLabel('Scale').press('ArrowDown');
      await page.getByLabel('Circumstances').fill('3');
      expect(await odds()).toBe('71%');
      await page.getByRole('button', { name: 'Roll the ask' }).press('Enter');
      const rolled = await page.locator('[data-result]').textContent();
      const [, total, verdict] = rolled.match(
        /^Rolled \d+ \+ \d+ = (\d+) against 13 \(10 \+ 3\): (\w+)$/,
      );
      expect(verdict).toBe(total === '2' ? 'Fumbled' : total <= 13 ? 'Granted' : 'Refused');
      await page.getByLabel('Reaction').press('ArrowUp');
      expect(await odds()).toBe('0%');
    });
  });

  test('without JavaScript the pages read whole, and no dead control shows', async () => {
    const { page } = await openTab(browser, sites.fantasy.url, { javaScriptEnabled: false });
    const parts = {
      'rumors/': '.rumor',
      'gazetteer/': '.map svg',
      'factions/the-hill-lords/': '.stats',
    };
    for (const [path, part] of Object.entries(parts)) {
      await page.goto(`./${path}`);
      expect(await page.locator(part).first().isVisible()).toBe(true);
      expect(
        await page.locator(':is(select, button, input:not([type=checkbox])):visible').count(),
      ).toBe(0);
    }
    await page.close();
  });
});
