import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { MemoryFiles } from '../../src/lib/files/index.ts';
import { folderOf, load, messages, messagesIn } from './loading.ts';

const SYNC_TOOLS = [
  "X (Ann's conflicted copy 2026-01-02)",
  'X (copia en conflicto de Ana 2026-01-02)',
  'X (Copie en conflit de Anne 2026-01-02)',
  'X (In Konflikt stehende Kopie von Anna 2026-01-02)',
  'X (Cópia em conflito de Ana 2026-01-02)',
  'X (copia in conflitto di Anna 2026-01-02)',
  'X (kopia powodująca konflikt 2026-01-02)',
  'X (конфликтующая копия 2026-01-02)',
  'X (conflicted copy 2026-01-02 101500)',
  'X (Case Conflict)',
  'X_conflict-20260102-101500',
  'X.sync-conflict-20260102-101500-ABCDEFG',
  'X-DESKTOP-4F7K2QA',
  'X-Anns-MacBook-Air',
  'X 2',
  'X (1)',
  'X(1)',
];
const FILE_MANAGERS = [
  ...['X copy', 'X copy 2', 'X copia', 'X copie', 'X Kopie', 'X cópia', 'X — копия'],
  ...['X - Copy', 'X - Copy (2)', 'X - Copy - Copy', 'X - Copie', 'X — kopia', 'X - Cópia'],
  ...['X (copy)', 'X (another copy)', 'X (3rd copy)', 'X (Copy 2)', 'X (otra copia)', 'X (копия)'],
  ...['Copy of X', 'Copia de X', 'Copie de X', 'Kopie von X', 'Copia di X', 'Копия X'],
  'X cópia'.normalize('NFD'),
];
const BODY = 'They show false lights on the marsh.\n';

describe.each([
  ['factions/', 'wreckers', '.yaml', 'name: The Wreckers\nsecret: true', 'name: The Wreckers'],
  ['lore/', 'Wreckers', '.md', `${BODY}\n%%And worse.%%\n`, BODY],
  ['turns/', '1', '.yaml', 'reroll: 1', 'reroll: 2'],
  ['', 'campaign', '.yaml', 'title: New', 'title: Old'],
])('a copy of %s%s%s', (folder, stem, ending, now, before) => {
  test('is one error that names both files', () => {
    for (const form of [...SYNC_TOOLS, ...FILE_MANAGERS]) {
      const [original, copy] = [stem, form.replace('X', stem)].map((it) => folder + it + ending);
      const found = messages({ [original]: now, [copy]: before }).map((it) => it.split(', as')[0]);
      expect(found).toEqual([`${copy}  This looks like a copy of ${original}`]);
    }
  });
});

test.each([
  { 'lore/a (conflicted copy 2026-01-02).md': 'Its original has been moved.' },
  { 'lore/a.yaml': 'name: A', 'lore/a-laptop.yaml': 'name: A' },
  { 'lore/a.md': '---\nsecret: true\n---\nAll new.', 'lore/a 2.md': 'The old words.' },
  { 'lore/a.yaml': 'name: New\nsecret: true', 'lore/a 2.yaml': 'name: Old' },
  {
    'lore/a.yaml': 'name: New\nsummary: The same words.',
    'lore/a-Annas-MacBook.yaml': 'name: Old\nsummary: The same words.',
  },
  { 'lore/all.yaml': '- A\n- B', 'lore/all 2.yaml': '- A' },
])('a copy is known by other signs too: %j', (files) => {
  expect(() => load(files)).toThrow(Object.keys(files).at(-1));
});

test.each([
  {
    'lore/legion.yaml': 'name: First\nkind: army',
    'lore/legion 2.yaml': 'name: Second\nkind: army',
  },
  { 'lore/Legion.md': '## Men\nFrom the hills.', 'lore/Legion 2.md': '## Men\nFrom the coast.' },
  { 'lore/john.yaml': 'name: John', 'lore/john 2.yaml': 'name: John\nid: young-john' },
  { 'lore/Border.md': 'To do.', 'lore/Border (conflict).md': 'To do.' },
  { 'lore/Charter.md': 'Lost.', 'lore/The Fair Copy.md': 'Kept.' },
  { 'lore/all.yaml': '- A', 'lore/all (1).yaml': '- B' },
])('honest names load: %j', (files) => {
  expect([messages(files), load(files).lore.length]).toEqual([[], 2]);
});

test.each([
  ['turns/1.yaml.txt', /^This file is not read, because .* named 1.yaml/],
  ['factions/new.md.txt', /^This file is not read, because .* named new.md/],
  ['custom.css.txt', /^This file is not read, because/],
  ['turns/5.md', /^Warning: This file is not read: in turns\/, only .yaml/],
  ['people/ada.json', /^Warning: This file is not read/],
  ['people/ada', /^Warning: This file is not read/],
  ['phrases/mine.txt', /^Warning: This file is not read/],
  ['lore.md', /^Warning: .* Move it into lore/],
  ['4.yaml', /^Note: This is not read/],
  ['npcs/ada.md', /^Note: This is not read/],
  ['turns/.4.yaml.icloud', /^This file is only in iCloud/],
])('%s is not passed over in silence', (file, message) => {
  const found = messages({ [file]: 'name: A' }).map((line) => line.split('  ')[1]);
  expect(found).toEqual([expect.stringMatching(message)]);
});

test('nor is a link that leads nowhere', () => {
  const folder = folderOf({ 'lore/a.md': 'A.' });
  symlinkSync('gone.md', join(folder, 'lore/b.md'));
  expect(messagesIn(folder)).toEqual([expect.stringMatching(/^lore\/b.md .*not there/)]);
});

test('pictures, notes on the folder and what is set aside are left alone', () => {
  const files = ['people/ada.png', 'README.md', '_old/ada.md', 'turns/_4.md', 'dist/a.md'];
  expect(messages(Object.fromEntries(files.map((file) => [file, 'x'])))).toEqual([]);
});

test('an entry in a file that is not read stops the players from getting its name', () => {
  const campaign = (file) =>
    new MemoryFiles({
      'campaign.yaml': 'title: T\nturns: 0',
      'lore/fire.md': 'It was [[Count Orrin]].',
      [file]: 'name: Count Orrin\nsecret: true',
    });
  for (const file of ['people/orrin.txt', 'people/orrin.json', 'people/orrin'])
    expect(() => composeEdition(campaign(file))).toThrow(/not read.*hearsay allow/);
  expect(composeEdition(campaign('people/orrin.txt'), { audience: 'gm' }).edition.title).toBe('T');
  const allowed = campaign('people/orrin.txt');
  allowed.write('allowed.yaml', '- {allow: unread, in: people/orrin.txt}');
  expect(composeEdition(allowed).edition.title).toBe('T');
  expect(composeEdition(campaign('people/portrait.psd')).edition.title).toBe('T');
});
