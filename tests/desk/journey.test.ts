import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { extractText } from 'unpdf';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { openDesk } from '../../src/lib/desk/open.ts';
import { campaignFolder } from '../campaign-folder.ts';
import { launch, noChromium, openTab } from '../site/chromium.ts';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const TABLET = { width: 1024, height: 768 };
const FACTIONS = {
  'The Ferrymen': 'buy the old bridge',
  'The Toll Office': 'destroy the Ferrymen',
  'The Night Market': 'open a second gate',
};

const TIDY = `--- factions/the-ferrymen.yaml
name: The Ferrymen
goals: [{name: buy the old bridge, kind: other, id: …}]
--- factions/the-night-market.yaml
name: The Night Market
goals: [{name: open a second gate, kind: other, id: …}]
--- factions/the-toll-office.yaml
name: The Toll Office
goals: [{name: destroy the Ferrymen, kind: destroy, target: The Ferrymen, id: …}]
--- turns/1.yaml
deeds:
  - {for: The Ferrymen, text: The party rowed the doctor across., id: …}
recaps: [{text: Nobody drowned., id: …}]
--- turns/2.yaml
veto: [2-…]
--- turns/3.yaml
asks:
  - of: The Toll Office
    for: a favor
    scale: 1
    date: 1 March 1
rewrite:
  3-…: {headline: Ice on the River}
`;

/** Leaves out what the dice and the lock chose, and nothing that the desk did. */
const withoutDice = (yaml) =>
  yaml
    .replace(/(?<=id: )\w{5}|(?<=[ [][23]-)[a-z-]+[\da-f]*/g, '…')
    .replace(/^ {4}(reactionDice|reaction|dice|outcome): .*\n|, outcome: [\w-]+/gm, '');

test.skipIf(noChromium)(
  'from an empty folder to a third printed issue, by browser alone',
  async () => {
    const folder = campaignFolder();
    const [browser, desk] = [await launch(), await openDesk(folder, { port: 0 })];
    onTestFinished(() => browser.close().then(desk.close));
    const { page, complaints } = await openTab(browser, desk.url, { viewport: TABLET });
    page.setDefaultTimeout(60_000);
    const control = (role, name) => page.getByRole(role, { name, exact: true });
    const press = (name) => control('button', name).first().press('Enter');
    const follow = (name) => control('link', name).press('Enter');
    const told = (words) => page.locator('.desk-status').getByText(words).waitFor();
    async function audit() {
      if (await page.evaluate('!globalThis.axe')) await page.evaluate(axe.source);
      const found = await page.evaluate(
        (runOnly) => globalThis.axe.run({ runOnly, resultTypes: ['violations'] }),
        WCAG,
      );
      complaints.push(...found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`));
    }
    async function moveOn(turn) {
      await press(/^Move on to/);
      await page.getByRole('heading', { name: `No. ${turn}:` }).waitFor();
    }
    async function printed() {
      await follow('Hand out this issue');
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        press('The newsletter alone'),
      ]);
      const pdf = new Uint8Array(readFileSync(await download.path()));
      return (await extractText(pdf, { mergePages: true })).text.replace(/\s+/g, ' ');
    }

    await page.goto('/');
    await control('textbox', 'Title').fill('Two Banks');
    await control('radio', /^Nothing/).check();
    await control('checkbox', /^Reputation/).check();
    await press('Start the campaign');
    // A new campaign draws its own seed.
    await follow('Settings');
    await page.locator('summary').press('Enter');
    await control('textbox', 'Seed').fill('two-banks');
    await press('Save');
    await told('Edited the settings');
    for (const [name, goal] of Object.entries(FACTIONS)) {
      await page
        .getByRole('navigation', { name: 'The world' })
        .getByLabel('Add a faction')
        .press('Enter');
      await control('heading', 'A new faction').waitFor();
      await control('textbox', 'Name').fill(name);
      await press('Add goal');
      await control('textbox', 'Goal 1').fill(goal);
      await press('Save');
      await control('heading', name).waitFor();
    }

    await follow('After a game');
    await press('Add deed');
    await control('combobox', 'For').selectOption('The Ferrymen');
    await control('textbox', 'What the party did').fill('The party rowed the doctor across.');
    await press('Add recap');
    await control('textbox', 'Recap 1').fill('Nobody drowned.');
    await press(/^Move on to/);
    await page.getByText('Save what you typed').waitFor();
    await audit();
    await press('Save');
    await told('Edited turn 1');
    await moveOn(1);
    expect(await printed()).toContain('rowed the doctor across');
    await audit();

    await follow('After a game');
    await moveOn(2);
    const story = page.locator('.desk-story').first();
    const veto = story.getByRole('button', { name: /^Veto/ }).first();
    await veto.evaluate((button) => {
      globalThis.scrollTo(0, 150);
      button.focus({ preventScroll: true });
      globalThis.isSamePage = true;
    });
    await page.keyboard.press('Enter');
    await control('button', /^Lift the veto/).waitFor();
    expect(await page.evaluate('[isSamePage, scrollY]')).toEqual([true, 150]);
    await page.emulateMedia({ colorScheme: 'dark' });
    await audit();
    expect(await printed()).toContain('No. 2');

    await follow('At the table');
    await control('radio', 'The Toll Office').click();
    await control('radio', 'Routine').click();
    await control('button', 'Roll and record').click();
    await page.getByText('as news of turn 3').waitFor();
    await press('Roll a rumor');
    await page.getByText(/^(True|Distorted|False)$/).waitFor();
    await audit();

    await follow('After a game');
    await moveOn(3);
    await page
      .locator('.desk-story.lead')
      .getByRole('button', { name: /^Rewrite/ })
      .press('Enter');
    await control('textbox', 'Headline').fill('Ice on the River');
    await press('Save the story');
    await control('heading', 'Ice on the River').waitFor();
    expect(await printed()).toMatch(/No\. 3.*Ice on the River/i);
    expect(complaints).toEqual([]);

    const text = (file) => readFileSync(join(folder, file), 'utf8');
    const files = readdirSync(folder, { recursive: true }).map((file) =>
      file.replaceAll('\\', '/'),
    );
    const written = files
      .filter((file) => /^(?!\.|chronicle|campaign).*\.yaml$/.test(file))
      .sort()
      .map((file) => text(file).replace(/^# yaml-language-server.*/, `--- ${file}`));
    expect(withoutDice(written.join(''))).toBe(TIDY);
    expect(parse(text('campaign.yaml'))).toMatchObject({ title: 'Two Banks', turns: 3 });
    expect(text('campaign.yaml')).toMatch(/^turns: 3 # /m);
  },
);
