import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { plainProse } from '../../src/lib/edition/index.ts';
import { fromVault } from '../import/importing.ts';
import { folderOf, load } from './loading.ts';

const PNG = await sharp({ create: { width: 90, height: 60, channels: 3, background: 'red' } })
  .png()
  .toBuffer();
const BREAK = { type: 'break' };
const paragraph = (...children) => ({ type: 'paragraph', children });

const FORD = `## Summer
### Tolls
One copper.
## Winter
### Tolls
Six coppers.

The horn sounds at dawn. ^horn

- Rope
- Tar ^tar
  - by the cask

| Boat | Fee |
| --- | --- |
| Punt | Two |

^fees

> [!note] Saying
> Ice lies.
^saying

The reeve drinks. (GM only) ^reeve

![[Log#^back]]

## Secrets
### Tolls
The tolls are stolen. ^stolen
`;

const HOMES = {
  'a campaign': async (notes) =>
    folderOf({
      'assets/seal.png': PNG,
      ...Object.fromEntries(Object.entries(notes).map(([name, text]) => [`lore/${name}`, text])),
    }),
  'an import': async (notes) => (await fromVault({ 'seal.png': PNG, ...notes })).into,
};

describe.each(Object.entries(HOMES))('in %s', (_, folderWith) => {
  async function shown(text, more = {}) {
    const folder = await folderWith({ 'Log.md': text, ...more });
    return (audience = 'players') =>
      composeEdition(folder, { audience }).edition.lore.find(({ id }) => id === 'log').description;
  }

  test('an embed shows the block or the nested section that it names', async () => {
    const parts = ['Summer#Tolls', '^horn', '^tar', '^fees', '^saying'];
    const embeds = parts.map((part) => `![[Ford#${part}]]\n\n`).join('');
    const text = `${embeds}![[Ford#Winter#Tolls]]\n\nHome again. ^back\n\n[[Ford#Winter#Tolls]]`;
    const blocks = (await shown(text, { 'Ford.md': FORD }))();
    expect(blocks.slice(0, 5).map((embed) => plainProse(embed.blocks).split('\n\n'))).toEqual([
      ['One copper.'],
      ['The horn sounds at dawn.'],
      ['Tar', 'by the cask'],
      ['Boat', 'Fee', 'Punt', 'Two'],
      ['Saying', 'Ice lies.'],
    ]);
    expect(blocks.at(-1).children).toMatchObject([{ ref: 'lore/ford', heading: 'tolls-1' }]);
    expect(plainProse(blocks)).not.toMatch(/\^|drinks|stolen/);
  });

  test('an embedded part of a secret is secret', async () => {
    const text = 'Back. ^back\n\n![[Ford#^stolen]]\n\n![[Ford#^reeve]]\n\n![[Ford#Secrets#Tolls]]';
    const as = await shown(text, { 'Ford.md': FORD });
    expect(JSON.stringify(as())).not.toMatch(/stolen|reeve|copper|secrets/i);
    expect(JSON.stringify(as('gm')).match(/are stolen|drinks/g)).toHaveLength(3);
  });

  test('lines, small letters, notes, pictures and folds are as they were written', async () => {
    const text = [
      '*Haul, haul\nto the quay*\n%%hm%%\nand home',
      'Some 10<sup>4</sup> of H<sub>2</sub>O.^[Ask [[Log|the log]]] Or not.^[GM only: ten]',
      '![[seal.png|40]]',
      '![the old seal|80x20](seal.png)',
      '![[seal.png|Wax|right wsmall|50]]',
      '<img src="seal.png" alt="Lead" width="60">',
      '> [!tip]- Answer\n> A net.',
      '> [!tip]+\n> A hook.',
    ];
    const [verse, figures, ...rest] = (await shown(text.join('\n\n')))();
    expect(verse.children).toEqual([
      { type: 'emphasis', children: ['Haul, haul', BREAK, 'to the quay'] },
      ' ',
      BREAK,
      'and home',
    ]);
    expect(plainProse([figures])).toBe('Some 10⁴ of H₂O. Or not.');
    const notes = figures.children.filter(({ type }) => type === 'footnote');
    expect(notes.map(({ children }) => plainProse([paragraph(...children)]))).toEqual([
      'Ask the log',
    ]);
    expect(rest).toMatchObject([
      paragraph({ alt: '', width: 40 }),
      paragraph({ alt: 'the old seal', width: 80 }),
      paragraph({ alt: 'Wax', width: 50 }),
      paragraph({ alt: 'Lead', width: 60 }),
      { fold: 'closed', title: ['Answer'], blocks: [paragraph('A net.')] },
      { fold: 'open', title: [], blocks: [paragraph('A hook.')] },
    ]);
  });
});

const breaksIn = (files) =>
  JSON.stringify(load(files).lore[0].description).split('"break"').length - 1;
const LONG = 'The barges lie up at the weir from the first frost until the thaw, when the';

test.each([
  ['wrapped by an editor', `${LONG}\nGuild cuts the ice.\nThen they go.`, 0],
  ['of long sentences', `${LONG} ice goes.\nThen they go.`, 1],
  ['of facts', `**Season:** ${LONG}\n**Fee:** two`, 1],
  ['with its own breaks', 'One<br>\ntwo  \nthree', 2],
])('a paragraph %s has the breaks that its writer meant', (_, text, count) => {
  expect(breaksIn({ 'lore/a.md': text })).toBe(count);
});

test('a text in YAML gains no breaks, and loses no caret', () => {
  const files = { 'lore/a.yaml': 'description: |\n  Haul, haul\n  to the power ^2\n' };
  expect(load(files).lore[0].description).toEqual([paragraph('Haul, haul\nto the power ^2')]);
});
