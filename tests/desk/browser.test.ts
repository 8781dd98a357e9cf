import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { openDesk } from '../../src/lib/desk/open.ts';
import { campaignFolder, writeFiles } from '../campaign-folder.ts';
import { launch, noChromium, openTab } from '../site/chromium.ts';
import { FACTIONS, fen } from './desk.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core'), 'utf8');
const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const FILE = 'factions/factions.yaml';

describe.skipIf(noChromium)('in a browser', () => {
  let browser;
  beforeAll(async () => void (browser = await launch()));
  afterAll(() => browser?.close());

  async function open(path, options = {}) {
    const folder = campaignFolder(fen());
    const desk = await openDesk(folder, { port: 0 });
    const { page, complaints } = await openTab(browser, desk.url, options);
    page.setDefaultTimeout(120_000);
    onTestFinished(() => page.close().then(desk.close));
    await page.goto(path);
    const text = (file) => readFileSync(join(folder, file), 'utf8');
    async function violations() {
      await page.evaluate(AXE);
      const found = await page.evaluate((runOnly) => globalThis.axe.run({ runOnly }), WCAG);
      return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    }
    return { page, complaints, folder, text, violations };
  }

  test('a page of the wiki follows an edit in place, and says when the campaign breaks', async () => {
    const { page, complaints, folder } = await open('factions/the-dyke-wardens/', {
      viewport: { width: 900, height: 300 },
    });
    await page.getByRole('link', { name: 'Edit' }).waitFor();
    await page.evaluate('globalThis.marker = 1; scrollTo(0, 40)');
    const heading = await page.locator('h1').boundingBox();
    writeFiles(folder, {
      [FILE]: `${FACTIONS}  description: Fresh <img src=x onerror=alert(1)> words.\n`,
    });
    await page.getByText(/Fresh.*words/).waitFor();
    expect(await page.evaluate('marker')).toBe(1);
    expect((await page.locator('h1').boundingBox()).y).toBeCloseTo(heading.y, -0.5);
    expect(await page.getByRole('link', { name: 'Edit' }).count()).toBe(1);
    writeFiles(folder, { [FILE]: `${FACTIONS}  leader: Nobody\n` });
    await page.getByText('There is no person called "Nobody"').waitFor();
    expect(complaints).toEqual([]);
  });

  test('a refused form keeps what was typed, through a reload, until it is mended', async () => {
    const { page, complaints, text, violations } = await open(
      'desk/world/factions/the-dyke-wardens',
      { colorScheme: 'dark' },
    );
    await page.getByRole('textbox', { name: 'Description' }).pressSequentially('At [[Slu');
    await page.getByRole('option', { name: /Sluice\s*places/ }).click();
    await page.locator('summary').click();
    await page.getByRole('textbox', { name: 'Color', exact: true }).fill('mud');
    await page.keyboard.press('Enter');
    await page.locator('[aria-invalid=true]:focus').waitFor();
    expect(await violations()).toEqual([]);
    expect(text(FILE)).toBe(FACTIONS);
    await page.reload();
    await page.locator('summary').click();
    await page.getByRole('textbox', { name: 'Color', exact: true }).fill('brown');
    await page.keyboard.press('Control+s');
    await page.getByText('Edited The Dyke Wardens.').waitFor();
    expect(text(FILE)).toMatch(/Colour: brown\n {2}description: At \[\[Sluice\]\]\n$/);
    expect(complaints).toEqual([]);
  });

  test('the map and the grid work by keyboard', async () => {
    const { page, complaints, text, violations } = await open('desk/world/map');
    await page.getByRole('button', { name: /^Reedby/ }).press('Shift+ArrowRight');
    await page.getByText('Edited Reedby.').waitFor();
    expect(text('places/places.yaml')).toContain('{ name: Reedby, at: [15, 20] }');
    expect(await violations()).toEqual([]);
    await page.getByRole('link', { name: 'Attitudes' }).press('Enter');
    await page.getByRole('button', { name: /^The Dyke Wardens toward/ }).press('Enter');
    await page
      .getByRole('button', { name: 'The Dyke Wardens toward The Eel Catchers: hostile' })
      .waitFor();
    expect([...(await violations()), ...complaints]).toEqual([]);
  });
});
