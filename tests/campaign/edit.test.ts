import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { setSetting, writeOutIds } from '../../src/lib/campaign/edit.ts';
import { loadCampaign } from '../../src/lib/campaign/load.ts';
import { folderOf, load } from './loading.ts';

const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
const FORMS = [
  ['plain', (text) => text],
  ['Windows', windows],
] as const;

const IDS = [
  [
    'campaign.yaml',
    'title: T # mine\nfactions:\n  # old\n  - { name: 1984,  kind: year }\n  - Name:   Gap Fort  # keep\n\n    kind: fort\nplaces: [Ford, "A, B"]\n',
    'title: T # mine\nfactions:\n  # old\n  - { name: 1984, id: "1984",  kind: year }\n  - Name:   Gap Fort  # keep\n    id: gap-fort\n\n    kind: fort\nplaces: [{name: Ford, id: ford}, {name: "A, B", id: a-b}]\n',
  ],
  [
    'lore/a.yaml',
    '- name: A\n  id:\n- name: >-\n    B\n- name: C',
    '- name: A\n  id: a\n- name: >-\n    B\n  id: b\n- name: C\n  id: c',
  ],
  [
    'lore/a.yaml',
    '- &a\n  name: A\n- <<: *a\n  name: B\n',
    '- &a\n  name: A\n  id: a\n- <<: *a\n  name: B\n  id: b\n',
  ],
  ['lore/Old Tale.md', 'Once.\n', '---\nid: old-tale\n---\nOnce.\n'],
  ['lore/Old Tale.md', '---\n---\nOnce.\n', '---\nid: old-tale\n---\nOnce.\n'],
  [
    'lore/Old Tale.md',
    '---\nkind: tale\n---\nOnce.\n',
    '---\nid: old-tale\nkind: tale\n---\nOnce.\n',
  ],
];

test.each(FORMS)('ids are written out, and nothing else changes: %s', (_, form) => {
  for (const [file, before, after] of IDS) {
    const folder = folderOf({ [file]: form(before), 'people/maud.yaml': 'name: Maud' });
    expect(writeOutIds(loadCampaign(folder).campaign)).toEqual([file]);
    expect(readFileSync(join(folder, file), 'utf8')).toBe(form(after));
    expect(writeOutIds(loadCampaign(folder).campaign)).toEqual([]);
  }
});

test('a merge key does not pass on an id', () => {
  const { lore } = load('lore: [&a {name: A, id: a}, {<<: *a, name: B}]');
  expect(lore.map(({ id }) => id)).toEqual(['a', 'b']);
});

const SETTINGS = [
  ['title: T\nTurns:  3  # so far\n', 'turns', 4, 'title: T\nTurns:  4  # so far\n'],
  ['title: T\nturns: # none\n', 'turns', 4, 'title: T\nturns: 4 # none\n'],
  ['# Mine\ntitle: T # it\nseed: x\n', 'turns', 4, '# Mine\ntitle: T # it\nturns: 4\nseed: x\n'],
  ['title: T\nturns: 3\n', 'today', '2 May 1', 'title: T\ntoday: 2 May 1\n'],
  ['{title: T}\n', 'today', 'May 2, 1', '{title: T, today: "May 2, 1"}\n'],
] as const;

test.each(FORMS)('a setting changes in place: %s', (_, form) => {
  for (const [before, key, value, after] of SETTINGS) {
    const folder = folderOf({ 'campaign.yaml': form(before) });
    setSetting(folder, key, value);
    expect(readFileSync(join(folder, 'campaign.yaml'), 'utf8')).toBe(form(after));
  }
});
