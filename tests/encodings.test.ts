import { join } from 'node:path';
import { expect, test } from 'vitest';
import { setSetting, writeOutIds } from '../src/lib/campaign/edit.ts';
import { loadCampaign } from '../src/lib/campaign/load.ts';
import { textToEdit } from '../src/lib/desk/forms/text.ts';
import { MemoryFiles } from '../src/lib/files/index.ts';
import { readGrid } from '../src/lib/import/csv/grid.ts';
import { readSource } from '../src/lib/import/source.ts';
import { campaignFolder } from './campaign-folder.ts';
import { dataOf, load } from './campaign/loading.ts';

const MARKED = {
  'UTF-8 with a mark': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16 LE': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
};
const CAMPAIGN = {
  'campaign.yaml': 'title: Forêt\r\nturns: 1\r\n',
  'factions/all.yaml': '- name: Søren’s Men # 🔒\r\n  secret: true\r\n',
  'lore/well.md': '---\r\nname: Le Puits\r\n---\r\nTrès profond.\r\n',
};
const savedAs = (encode) =>
  Object.fromEntries(Object.entries(CAMPAIGN).map(([file, text]) => [file, encode(text)]));
const gridOf = (bytes) => readGrid(join(campaignFolder({ 't.csv': bytes }), 't.csv'));

test.each(Object.entries(MARKED))('a campaign in %s is read and edited whole', (_, encode) => {
  expect(dataOf(load(savedAs(encode)))).toEqual(dataOf(load(CAMPAIGN)));
  const [plain, other] = [CAMPAIGN, savedAs(encode)].map((saved) => {
    const files = new MemoryFiles(saved);
    writeOutIds(loadCampaign(files).campaign);
    setSetting(files, 'turns', 2);
    return Object.keys(saved).map((file) => textToEdit(files, file));
  });
  expect(plain.join()).toMatch(/turns: 2.*id: s/s);
  expect(other).toEqual(plain.map((text) => `\uFEFF${text}`));
});

test.each(Object.entries(MARKED))('a note or an export in %s is imported', (_, encode) => {
  expect(readSource('a', '', new MemoryFiles({ a: encode('Zoë\r\n龍') }))).toBe('Zoë\n龍');
});

test.each([
  ...Object.entries(MARKED),
  ['UTF-16 without a mark', (text) => Buffer.from(text, 'utf16le')],
  ['Windows-1252', (text) => Buffer.from(text.replace('’', '\x92').replace('œ', '\x9c'), 'latin1')],
])('a table in %s is the same as in UTF-8', (_, encode) => {
  const table = 'Name;Leader\r\nLes Sœurs;Renée\r\nThe Carters’ Hall;Björn\r\n';
  expect(gridOf(encode(table))).toEqual(gridOf(table));
});

test.each(['utf8', 'latin1'] as const)('the one accent of a long table is read in %s', (as) => {
  const table = `Name,Description\nA,${'The road runs on. '.repeat(12_000)}\nB,The café`;
  expect(JSON.stringify(gridOf(Buffer.from(table, as)).rows.at(-1))).toContain('The café"');
});

test('a long note with one accent is UTF-8', () => {
  const note = `${'The road runs on. '.repeat(12_000)}café`;
  expect(readSource('a', '', new MemoryFiles({ a: note }))).toBe(note);
});
