import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { vale } from '../vale.ts';
import { built } from './built.ts';
import { launch, noChromium, openTab } from './chromium.ts';
import { host } from './host.ts';

const soon = (read) => expect.poll(read, { timeout: 30_000 });

describe.skipIf(noChromium).each(['fantasy', 'gothic'])('a %s wiki on a phone', (genre) => {
  let browser, site, page;
  beforeAll(async () => {
    const { folder } = vale(({ settings, guild, abbey, turns }) => {
      Object.assign(settings, { genre, rules: ['intrigue', 'reputation'] });
      guild.reputation = { force: 3, cunning: 0, wealth: 3, party: 10 };
      abbey.status = 'veiled';
      settings.people.push(...Array.from({ length: 30 }, (_, n) => `Carter ${n}`), 'Ann Tolliver');
      settings.lore.push('Wool');
      turns[1] = { rumors: ['The Hill Kings are buying rope.', 'It will snow.'] };
    });
    [browser, site] = [await launch(), await host((await built(folder)).dir)];
    ({ page } = await openTab(browser, site.url, { viewport: { width: 390, height: 800 } }));
  });
  afterAll(() => (site.close(), browser.close()));
  const odds = () => page.locator('[data-odds]').innerText();
  const status = () => page.getByRole('status').textContent();
  const awayAndBack = async () => {
    await page.goto('./lore/');
    await page.goBack();
  };

  test('the odds table fits', async () => {
    await page.goto('./factions/guild/');
    await page.evaluate(() => document.fonts.ready);
    const frame = page.locator('.stats .scroller');
    expect(await frame.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  });

  test('map labels are at least 12 pixels', async () => {
    for (const path of ['./gazetteer/', './gazetteer/town/']) {
      await page.goto(path);
      const sizes = await page
        .locator('.zoom text:visible')
        .evaluateAll((all) => all.map((it) => it.getAttribute('font-size') * it.getScreenCTM().a));
      expect(sizes.length).toBeGreaterThan(1);
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
    }
  });

  test('with large text no word of the menu is broken', async () => {
    await page.goto('./people/');
    await page.addStyleTag({ content: 'html { font-size: 200% }' });
    const faults = await page.locator('.site-head nav a').evaluateAll(
      (links) =>
        links.filter((link) => {
          const range = document.createRange();
          range.selectNodeContents(link);
          return (
            range.getClientRects().length > 1 || range.getBoundingClientRect().right > innerWidth
          );
        }).length,
    );
    expect(faults).toBe(0);
  });

  if (genre !== 'fantasy') return;
  describe('whatever its look', () => {
    test('Back brings the calculator back with the odds of its choices', async () => {
      await page.goto('./factions/guild/');
      await page.getByLabel('Scale').selectOption('Rare');
      await page.getByLabel('Drawing on').selectOption({ label: 'Force +3' });
      await page.getByLabel('Reputation').fill('8');
      await awayAndBack();
      await soon(odds).toMatch(/^16\.4% It takes 11 or less on 3d10/);
      expect(await page.getByLabel('Reputation').inputValue()).toBe('8');
    });

    test('a roll shows its modifier', async () => {
      await page.goto('./factions/guild/');
      await page.getByLabel('Drawing on').selectOption({ label: 'Force +3' });
      await page.getByLabel('Reputation').fill('8');
      const rolled = async (name) => {
        await page.getByRole('button', { name }).click();
        return page.locator('[data-result]').textContent();
      };
      expect(await rolled('Roll the ask')).toContain('against 11 (8 + 3)');
      const [, dice, total] = /= (\d+), and −1 makes (\d+): /.exec(
        await rolled('Roll the reaction'),
      );
      expect(dice - 1).toBe(Number(total));
    });

    test.each(['-3', '', '2.5', '31'])('a reputation of "%s" has no odds', async (typed) => {
      await page.getByLabel('Reputation').fill(typed);
      expect((await odds()).trim()).toBe('Reputation must be a whole number from 0 to 30.');
      expect(await page.locator('[data-roll]:enabled').count()).toBe(0);
    });

    test('a veiled faction offers no odds', async () => {
      await page.goto('./factions/abbey/');
      expect(await page.locator('main').innerText()).toContain('Nobody can be found to ask.');
      expect(await page.locator('[data-calculator], .stats table').count()).toBe(0);
    });

    test('the rumor filter finds a faction that is named without a link', async () => {
      await page.goto('./rumors/');
      await page.getByLabel('Faction').selectOption('The Hill Kings');
      expect(await page.locator('[data-rumor]:visible q').allTextContents()).toEqual([
        'The Hill Kings are buying rope.',
      ]);
    });

    test("the map's month is in the address, and survives Back", async () => {
      await page.goto('./gazetteer/');
      await page.getByRole('slider').press('ArrowLeft');
      expect(new URL(page.url()).search).toBe('?month=1');
      await awayAndBack();
      await soon(() => page.locator('output').textContent()).toBe('January 400');
    });

    test('Back returns to the same place in the results', async () => {
      await page.goto('./search/?q=carter');
      await page.getByRole('button', { name: 'Show more' }).click();
      const hit = page.locator('.hits a').nth(20);
      await hit.scrollIntoViewIfNeeded();
      const top = await page.evaluate(() => scrollY);
      await hit.click();
      await page.waitForURL(/people/);
      await page.goBack();
      await soon(() => page.locator('.hits a').count()).toBe(24);
      await soon(() => page.evaluate(() => scrollY)).toBe(top);
    });

    test('search suggests a name, and works offline once it has loaded', async () => {
      await page.goto('./search/?q=Toliver');
      await soon(status).toBe('Nothing has “Toliver”. Did you mean “Tolliver”?');
      await page.context().setOffline(true);
      await page.getByRole('searchbox').fill('Maud');
      await soon(() => page.locator('.hits a').first().textContent()).toBe('Maud Ketch');
      await page.context().setOffline(false);
    });

    test('a search that could not load says so, and tries again', async () => {
      await page.route('**/search-index/*', (route) => route.abort());
      await page.goto('./search/?q=Maud');
      await soon(status).toContain('could not be loaded');
      await page.unroute('**/search-index/*');
      await page.getByRole('searchbox').press('Enter');
      await soon(status).toContain('Found: ');
    });
  });
});
