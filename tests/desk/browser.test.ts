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

  async function open(path, options = {}, files = {}) {
    const folder = campaignFolder(fen(files));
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
    await page.getByRole('link', { name: 'Edit', exact: true }).waitFor();
    await page.evaluate('globalThis.marker = 1; scrollTo(0, 40)');
    const heading = await page.locator('h1').boundingBox();
    writeFiles(folder, {
      [FILE]: `${FACTIONS}  description: Fresh <img src=x onerror=alert(1)> words.\n`,
    });
    await page.getByText(/Fresh.*words/).waitFor();
    expect(await page.evaluate('marker')).toBe(1);
    expect((await page.locator('h1').boundingBox()).y).toBeCloseTo(heading.y, -0.5);
    expect(await page.getByRole('link', { name: 'Edit', exact: true }).count()).toBe(1);
    writeFiles(folder, { [FILE]: `${FACTIONS}  leader: Nobody\n` });
    await page.getByText('There is no person called "Nobody"').waitFor();
    expect(complaints).toEqual([]);
  });

  test('a refused form keeps what was typed, through a reload, until it is mended', async () => {
    const { page, complaints, text, violations } = await open(
      'desk/world/factions/the-dyke-wardens',
      // Tall enough for the whole form, or axe measures whatever is scrolled under the Save bar.
      { colorScheme: 'dark', viewport: { width: 1280, height: 3000 } },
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

  test('pins on one spot can each be pressed', async () => {
    const { page, violations } = await open(
      'desk/world/map',
      {},
      {
        'places/places.yaml': `- { name: Reedby, at: [40, 40] }
- { name: Sluice, at: [40, 40] }
- { name: Highbank, at: [41, 41] }
`,
      },
    );
    for (const name of [/^Reedby/, /^Sluice/, /^Highbank/]) {
      await page.getByRole('button', { name }).click();
      await page.getByRole('button', { name, pressed: true }).waitFor();
    }
    expect(await violations()).toEqual([]);
  });

  test('a goal shows how its saved words were read', async () => {
    const { page } = await open('desk/world/factions/the-eel-catchers');
    const goal = page.getByRole('group', { name: 'Goal 1', exact: true });
    await goal.getByText(/^Read as: take Highbank/).waitFor();
    await goal
      .getByRole('textbox', { name: 'Goal 1', exact: true })
      .fill('destroy the Dyke Wardens');
    await goal.getByText(/^Read as/).waitFor({ state: 'detached' });
    await page.keyboard.press('Control+s');
    expect(await goal.getByText(/^Read as/).textContent()).toContain('Dyke Wardens');
  });

  test('an agendas action has one Secret control, and its wording can still be hidden', async () => {
    const { page, text } = await open(
      'desk/world',
      {},
      {
        'campaign.yaml': 'title: Fen\nturns: 0\nrules: [agendas]\npeople: [Maud]\n',
        'turns/1.yaml':
          'agendas:\n  actions:\n    - { faction: The Eel Catchers, description: dig a ditch }\n',
      },
    );
    await page.goto('desk/paper/1');
    await page.getByText('Give a faction an order').click();
    const action = page.getByRole('group', { name: 'Action 1', exact: true });
    await action.getByRole('button', { name: 'Details: Action 1' }).click();
    expect(await action.getByLabel(/^Secret/).count()).toBe(1);
    await action.getByLabel('Keep only its wording from players').check();
    await page.keyboard.press('Control+s');
    await page.getByText('Edited turn 1.').waitFor();
    expect(text('turns/1.yaml')).toMatch(/name: dig a ditch,?\s+secret: true/);
  });

  test('the reports go by one name in the bar and on their page', async () => {
    const { page } = await open('desk/world');
    await page.getByRole('link', { name: 'Reports' }).click();
    await page.getByRole('heading', { level: 1, name: 'Reports' }).waitFor();
    expect(await page.title()).toBe('GM only: Reports · Fen');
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
