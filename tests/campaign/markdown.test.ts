import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { campaignFolder } from '../campaign-folder.ts';
import { folderOf, load, messages, messagesIn } from './loading.ts';

const WORLD = {
  'campaign.yaml': `title: T
factions: [Highcastle, {name: The Salt Guild, aliases: the Guild}, "*Stars* #1 [x]"]
places: [Highcastle, Gap Fort / North Tower, 龍門]`,
  'assets/art/the mill.png': 'png',
};
const bodyOf = (text, file = 'lore/note.md') =>
  load({ ...WORLD, [file]: text }).lore[0].description;
const runOf = (text) => bodyOf(text)[0].children;
const paragraph = (...children) => ({ type: 'paragraph', children });
const guild = { type: 'mention', ref: 'factions/the-salt-guild' };

test.each([
  ['[[salt guild]]', { ...guild, text: 'salt guild' }],
  ['[[Guild|the bankers]]', { ...guild, text: 'the bankers', labelled: true }],
  ['[[Guild#Old Debts]]', { ...guild, text: 'Guild', heading: 'old-debts' }],
  ['[them](../factions/The%20Salt%20Guild.md)', { ...guild, text: 'them', labelled: true }],
  ['[[places/Highcastle]]', { type: 'mention', ref: 'places/highcastle', text: 'Highcastle' }],
  ['[[龍門]]', { type: 'mention', ref: 'places/龍門', text: '龍門' }],
  ['[[*Stars* #1 [x]]]', { type: 'mention', ref: 'factions/stars-1-x', text: '*Stars* #1 [x]' }],
  [
    '[[Gap Fort / North Tower]]',
    { type: 'mention', ref: 'places/gap-fort-north-tower', text: 'Gap Fort / North Tower' },
  ],
  ['[[born-7-1]]', { type: 'mention', ref: 'factions/born-7-1', text: 'born-7-1' }],
  ['[[Highcastle]]', 'Highcastle'],
  ['[[Nowhere|there]]', 'there'],
  ['`[[Guild]]`', { type: 'code', value: '[[Guild]]' }],
  [
    '![[The Mill.png|300]]',
    { type: 'image', asset: 'assets/art/the mill.png', alt: '', width: 300 },
  ],
  [
    '![A mill](../assets/art/the%20mill.png)',
    { type: 'image', asset: 'assets/art/the mill.png', alt: 'A mill' },
  ],
  [
    '![A mill](https://example.org/a.png)',
    { type: 'link', url: 'https://example.org/a.png', children: ['A mill'] },
  ],
  [
    '<https://example.org/>',
    { type: 'link', url: 'https://example.org/', children: ['https://example.org/'] },
  ],
  ['[x](javascript:alert(1))', 'x'],
  ['<a href="javascript:alert(1)" onclick="x">x</a>', 'x'],
  ['<b onclick="x">bold</b>', { type: 'strong', children: ['bold'] }],
  ['a<script>alert(1)</script>b', 'ab'],
  ['a < b, <name unknown> &amp; {c}', 'a < b, <name unknown> & {c}'],
  ['~~gone~~', { type: 'delete', children: ['gone'] }],
])('%s', (text, node) => {
  expect(runOf(text)).toEqual([node]);
});

test('callouts, lists, tables, footnotes and embeds', () => {
  expect(bodyOf('> [!Warning]- Mind *it*\n> Deep water.')).toEqual([
    {
      type: 'callout',
      fold: 'closed',
      tone: 'warning',
      title: ['Mind ', { type: 'emphasis', children: ['it'] }],
      blocks: [paragraph('Deep water.')],
    },
  ]);
  expect(bodyOf('3. a\n4. b')).toEqual([
    { type: 'list', start: 3, items: [[paragraph('a')], [paragraph('b')]] },
  ]);
  const link = { ...guild, text: 'G', labelled: true };
  expect(bodyOf('| a | b |\n|:-|-:|\n| [[Guild|G]] | [[Guild\\|G]] |')).toEqual([
    {
      type: 'table',
      align: ['left', 'right'],
      rows: [
        [['a'], ['b']],
        [[link], [link]],
      ],
    },
  ]);
  expect(runOf('a[^n]\n\n[^n]: b[^n]')).toEqual(['a', { type: 'footnote', children: ['b'] }]);
  expect(bodyOf('a\n![[Guild]]\nb')).toEqual([
    paragraph('a'),
    { type: 'embed', source: { ...guild, text: 'Guild' }, blocks: [] },
    paragraph('b'),
  ]);
});

test('a summary is one line, whatever it starts with', () => {
  const summaryOf = (text) => load(`summary: "${text}"`).settings.summary;
  expect(summaryOf('1984. A *bad* year')).toEqual([
    '1984. A ',
    { type: 'emphasis', children: ['bad'] },
    ' year',
  ]);
  expect(summaryOf('# of eels')).toEqual(['# of eels']);
});

test('MDX has our components', () => {
  expect(
    bodyOf('<Faction name="Guild" />\n<Rumors/>\n\n<Map></Map>\n\n`{a}` \\{b}', 'lore/a.mdx'),
  ).toEqual([
    { type: 'faction-card', faction: { ...guild, text: 'Guild' } },
    { type: 'rumors' },
    { type: 'map' },
    paragraph({ type: 'code', value: '{a}' }, ' {b}'),
  ]);
});

test('MDX runs no code', () => {
  expect(
    messages({
      'lore/a.mdx': '---\nname: A\n---\n\nimport x from "node:fs"',
      'lore/b.mdx': 'export const a = 1',
      'lore/c.mdx': 'It is {process.exit(1)} now.',
      'lore/d.mdx': '<Faction name={a} />\n\n<Chart />',
      'lore/e.mdx': '<Map {...a} />\n\nimport duties are high.',
      'lore/f.mdx': '## GM Notes\n\nA { is harmless here.',
    }),
  ).toMatchInlineSnapshot(`
    [
      "lore/a.mdx:5:1  Hearsay runs no code, so MDX cannot have imports, exports or expressions such as "import x from "node:fs"". Remove it: <Faction />, <Rumors /> and <Map /> need no import.",
      "lore/b.mdx:1:1  Hearsay runs no code, so MDX cannot have imports, exports or expressions such as "export const a = 1". Remove it: <Faction />, <Rumors /> and <Map /> need no import.",
      "lore/c.mdx:1:7  Hearsay runs no code, so MDX cannot have imports, exports or expressions such as "{process.exit(1)}". Remove it, or write \\{ for a plain brace.",
      "lore/d.mdx:1:1  Write this as <Faction name="The Salt Guild" />, with the name in quotes.",
      "lore/d.mdx:1:15  Hearsay runs no code, so MDX cannot have imports, exports or expressions such as "{a}". Remove it, or write \\{ for a plain brace.",
      "lore/d.mdx:3:1  There is no component called <Chart />. Use <Faction name="…" />, <Rumors /> or <Map />.",
      "lore/e.mdx:1:6  Hearsay runs no code, so MDX cannot have imports, exports or expressions such as "{...a}". Remove it, or write \\{ for a plain brace.",
      "lore/f.mdx:1:4  Note: "GM Notes" marks a secret, so players do not get what it covers. To show that, take the mark away, or write "(public)" after a heading or label.",
    ]
  `);
});

test('links that lead nowhere are warnings', () => {
  expect(
    messages({ ...WORLD, 'lore/a.md': '[[Salt Gild]]\n[[Highcastle]]\n![[the mil.png]]\n[a](b)' }),
  ).toMatchInlineSnapshot(`
    [
      "lore/a.md:1:1  Warning: There is no entry called "Salt Gild". Did you mean "The Salt Guild"? Until then the link is plain text.",
      "lore/a.md:2:1  Warning: "Highcastle" could be "Highcastle" (factions/highcastle) or "Highcastle" (places/highcastle). Write the one that you mean as it stands in brackets. Until then the link is plain text.",
      "lore/a.md:3:1  Warning: There is no image called "the mil.png". Did you mean "the mill.png"?",
      "lore/a.md:4:5  Warning: The link to "b" leads nowhere, so it is plain text. Start it with https://, or write [[Name]] for an entry.",
    ]
  `);
});

test('images and entries must lie inside the campaign', () => {
  const outside = campaignFolder({ 'a.png': 'png', 'a.md': 'Outside.' });
  const folder = folderOf({
    'lore/a.md': '![](../../a.png)\n![[linked.png]]',
    'lore/b.yaml': 'image: /etc/a.png',
    'lore/c.yaml': 'image: campaign.yaml',
    'assets/x.png': 'png',
  });
  symlinkSync(join(outside, 'a.png'), join(folder, 'assets/linked.png'));
  symlinkSync(join(outside, 'a.md'), join(folder, 'lore/d.md'));
  symlinkSync(join(folder, 'lore'), join(folder, 'lore/loop'));
  expect(messagesIn(folder)).toMatchInlineSnapshot(`
    [
      "lore/a.md:1:5  "../../a.png" is outside the campaign folder. Copy it into assets/, and name that file.",
      "lore/a.md:2:1  "linked.png" is outside the campaign folder. Copy it into assets/, and name that file.",
      "lore/b.yaml:1:8  "/etc/a.png" is outside the campaign folder. Copy it into assets/, and name that file.",
      "lore/c.yaml:1:8  "campaign.yaml" is no image that Hearsay can use. Use a png, jpg, jpeg, webp, gif, avif or svg file.",
      "lore/d.md  This is a link to something outside the campaign folder. Copy that here instead.",
    ]
  `);
});
