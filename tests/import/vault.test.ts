import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { campaignFolder } from '../campaign-folder.ts';
import { fromVault, note, snapshot } from './importing.ts';

const svg = (color) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9" fill="${color}"/></svg>`;
const bodyOf = async (text, others = {}) =>
  (await fromVault({ 'Lore/Tin.md': text, ...others }))
    .read('lore/tin.md')
    .split('---\n')
    .slice(2)
    .join('')
    .trim();

describe('sorting', () => {
  const files = {
    'Misc/Ann.md': note('type: NPC'),
    'Misc/Guild.md': note('tags: #organization #old'),
    'Places/Bo.md': '#npc #faction/guild\n\nA carter.',
    '02 NPCs/The Far Isles/Cy.md': 'A fisher.',
    'World/Cities/Port.md': 'A port.',
    'World/Tin.md': 'A metal.',
    'z_Templates/NPC.md': '# <% tp.file.title %>',
    'People/NPCs.md': '```dataview\nLIST\n```',
    'Sketch.excalidraw.md': 'lines',
    '.trash/Old.md': 'Gone.',
  };

  test('goes by type, then tags, then folders', async () => {
    const { names } = await fromVault(files);
    expect(['people', 'factions', 'places', 'lore'].map(names)).toEqual([
      ['Ann', 'Bo', 'Cy'],
      ['Guild'],
      ['Port'],
      ['Tin'],
    ]);
  });

  test('flags overrule it, and are remembered', async () => {
    const overrules = [
      { as: 'factions', what: 'Tin' },
      { as: 'secret', what: '02 npcs/' },
      { as: 'skip', what: '#old' },
    ];
    const { vault, into } = await fromVault(files, { overrules });
    const { names, entry } = await fromVault(vault, { into });
    expect(names('factions')).toEqual(['Tin']);
    expect(entry('people', 'cy').secrecy).toBe('secret');
  });

  test('a flag that fits nothing stops the import', async () => {
    await expect(
      fromVault(files, { overrules: [{ as: 'secret', what: 'Citys' }] }),
    ).rejects.toThrow(/No note fits --secret "Citys"/);
  });
});

test('the usual properties become keys, and the rest facts for the GM', async () => {
  const { entry, seen, problems } = await fromVault({
    'Factions/Tinners.md': note(
      'Head: [[Bram]]\nHQ: "[[Places/Stannary|the town]]"\nallies: [[Carters]], [[Nobody]]\nrivals:\n  - "[[Tolls]]"\naliases: the League\nweak_spot: ZZ-debts\nstatus: Disbanded',
    ),
    'Factions/Carters.md': note('leader: "[[Absent Al]]"\nparent: Tinners'),
    'Factions/Toll Lords.md': note('aliases: [Tolls]'),
    'Places/Stannary.md': note('location: "[[Vale]]"\npopulation: 1,900\ndominion: "[[Tinners]]"'),
    'Places/Vale.md': '',
    'People/Bram.md':
      'faction:: [[Tinners]]\nOccupation:: Warden\nplan:: ZZ-flood\n\nA [race:: dwarf] (owes:: ZZ-much).',
  });
  expect(entry('factions', 'tinners')).toMatchObject({
    leader: { id: 'bram' },
    seat: { id: 'stannary' },
    holds: [{ id: 'stannary' }],
    status: 'fallen',
    aliases: [{ name: 'the League' }],
    attitudes: [
      { id: 'carters', is: 'friendly' },
      { id: 'toll-lords', is: 'hostile' },
    ],
  });
  expect(entry('factions', 'carters').parent.id).toBe('tinners');
  expect(entry('places', 'stannary').in.id).toBe('vale');
  expect(entry('people', 'bram')).toMatchObject({ role: 'Warden', faction: { id: 'tinners' } });
  expect(seen()).not.toMatch(/ZZ-|Nobody|::/);
  for (const open of ['Absent Al', '1,900', 'A dwarf']) expect(seen()).toContain(open);
  for (const kept of ['ZZ-debts', 'ZZ-flood', 'ZZ-much']) expect(seen('gm')).toContain(kept);
  expect(problems).toEqual([]);
});

test('links go by path, name and alias, and one to nothing is plain text', async () => {
  const text = await bodyOf(
    '[[B/Mill]], [[A/Mill|the old one]], [[Gaffer]], [him](../People/Old%20Tom.md), [[Far/Away/Lost Town]], [[Old Tom#Youth]].',
    {
      'Places/A/Mill.md': 'Old.',
      'Places/B/Mill.md': 'New.',
      'People/Old Tom.md': note('aliases: [Gaffer]'),
    },
  );
  expect(text).toBe(
    '[[places/mill-2|Mill]], [[places/mill|the old one]], [[Old Tom|Gaffer]], [[Old Tom|him]], Lost Town, [[Old Tom#Youth]].',
  );
});

test('only the sound images in use are copied', async () => {
  const vault = campaignFolder({
    'People/Ann.md': note(
      'portrait: "[[face.svg]]"',
      '![[b/map.svg|300]]\n\n![Old](../a/map.svg)\n\n![[lost.png]] ![[empty.png]] ![](cut%20off.svg)',
    ),
    'face.svg': svg('red'),
    'a/map.svg': svg('blue'),
    'b/map.svg': svg('green'),
    'empty.png': '',
    'cut off.svg': '<svg',
    'unused.svg': svg('black'),
  });
  const { into, entry, read } = await fromVault(vault);
  expect(Object.keys(snapshot(join(into, 'assets')))).toHaveLength(3);
  expect(read(entry('people', 'ann').image.asset)).toBe(svg('red'));
  const shown = [...read('people/ann.md').matchAll(/!\[\[([^|\]]+)/g)].map(([, file]) =>
    read(file),
  );
  expect(shown).toEqual([svg('green'), svg('blue')]);
});

describe('plugin code and its frames go', () => {
  test.each([
    [
      'a query and its heading',
      '## Members\n```dataview\nLIST\n```\n## Use\nPots.',
      '## Use\n\nPots.',
    ],
    [
      'a query that its callout closes',
      '> [!info]- All of it\n> ```dataview\n> LIST\n\nPots.',
      'Pots.',
    ],
    [
      'fields in a table',
      '| A | B |\n|-|-|\n| Age | `INPUT[number:age]` |\n| Hue | grey |',
      '| A | B |\n| - | - |\n| Hue | grey |',
    ],
    [
      'fields after labels',
      '- **Age:** `VIEW[{age}]`\n- **Hue:** grey\n- **Size:**\n-',
      '- **Hue:** grey',
    ],
    ['Templater', '<%*\nconst a = 1;\n-%>\n# <% tp.file.title %>\nPots.', 'Pots.'],
    [
      'a known value in a sentence',
      note('population: 90', '`=this.file.name` feeds `= this.population` souls.'),
      'Tin feeds 90 souls.',
    ],
    [
      'dice and marks, but not block ids',
      'It weighs `dice: 2d6` ==stone==. ^ab12',
      'It weighs 2d6 **stone**. ^ab12',
    ],
    ['an admonition', '```ad-note\ntitle: Heavy\nPots.\n```', '> [!note] Heavy\n>\n> Pots.'],
    ['tags', 'Dug in the #place/hills for pots. #metal #old', 'Dug in the hills for pots.'],
    ['a frame', '> [!infobox]+\n> Pots.', 'Pots.'],
    [
      'quotes as a style',
      '## A\n> a\n## B\n> b\n## C\n> "c"',
      '## A\n\na\n\n## B\n\nb\n\n## C\n\n> "c"',
    ],
    ['but not plain code', '```\nHERE LIES\n```', '```\nHERE LIES\n```'],
  ])('%s', async (_, typed, clean) => expect(await bodyOf(typed)).toBe(clean));

  test("a template's prompts go, and what many notes rightly share stays", async () => {
    const notes = [1, 2, 3, 4, 5].map((n) => [
      `People/P${n}.md`,
      `## Looks\nDescribe this person in a line.\n\n**Home:** the high valley\n\nNumber ${n} of the five.\n## Past\n`,
    ]);
    const text = (await fromVault(Object.fromEntries(notes))).read('people/p1.md');
    expect(text).not.toMatch(/Describe|Past/);
    expect(text).toMatch(/high valley\n\nNumber 1/);
  });
});

describe('whatever a vault holds, the campaign is sound', () => {
  test('circles, rival holders and odd names', async () => {
    const { campaign, account } = await fromVault({
      'Places/A.md': note('parent: "[[B]]"', '![[B]]'),
      'Places/B.md': note('parent: "[[A]]"', '![[A]] ![[B]] %% ![[B]] %% ![[#Top]]'),
      'Factions/F.md': note('holds: [A]\nparent: G\nrivals: [F]\nleader: "[[A]]"'),
      'Factions/G.md': note('territory: A\nparent: F\nstatus: smug\ncolor: 7\nsince: never'),
      'README.md': 'Read me.',
      'con.md': 'x',
      '???.md': '![](../../../etc/x.png) <Faction />',
      '100%% [[true]].md': 'x',
      '龍.md': 'x',
      [`${'long '.repeat(45)}.md`]: 'x',
      'Empty.md': '',
    });
    expect(campaign.lore).toHaveLength(7);
    expect(campaign.factions.map(({ holds }) => holds.length)).toEqual([1, 0]);
    expect(account).toMatch(/second holder.*G in A/);
    expect(account).toMatch(/circle/);
  });

  test('a chain of places that is too long is cut', async () => {
    const places = Array.from({ length: 90 }, (_, n) => [
      `Places/P${n + 10}.md`,
      note(`parent: P${n + 11}`),
    ]);
    const { campaign, account } = await fromVault(Object.fromEntries(places));
    expect(campaign.places.filter((place) => place.in)).toHaveLength(87);
    expect(account).toContain('too long a chain, of: P49 and P89.');
  });

  test('files that cannot be used are named, with the cause', async () => {
    const vault = campaignFolder({
      'Good.md': 'Fine.',
      'Latin.md': Buffer.from('Caf\xe9', 'latin1'),
      'Huge.md': 'x'.repeat(4_000_001),
      'Long.md': 'A line.\n\n'.repeat(3000),
    });
    const outside = campaignFolder({ 'Diary.md': 'ZZ-diary' });
    symlinkSync(outside, join(vault, 'Elsewhere'));
    symlinkSync(join(outside, 'Diary.md'), join(vault, 'Diary.md'));
    const { names, account } = await fromVault(vault);
    expect(names('lore')).toEqual(['Good', 'Long']);
    for (const cause of [
      /Latin.*UTF-8/,
      /Huge.*4 MB/,
      /never followed: Diary.md and Elsewhere/,
      /cut short: Long/,
    ])
      expect(account).toMatch(cause);
  });

  test('any jumble of marks imports, and a comment stays hidden', async () => {
    const scrap = fc.constantFrom(
      ...[
        '\n',
        '\n\n',
        '> ',
        '- ',
        '  ',
        '# ',
        '| a | b |\n|-|-|\n',
        '|',
        '[[N1]]',
        '![[N2]]',
        '[[',
        ']]',
        '**',
        '---\n',
        'words ',
        'k:: v',
        '`=this.x`',
        '#tag ',
        '[!note] ',
        '<b>',
        ': ',
        'Session 3. ',
        '%',
      ],
    );
    const jumble = fc
      .array(scrap, { maxLength: 25 })
      .map((parts) => parts.join('').replace(/%+/g, '%'));
    const texts = fc.sample(fc.tuple(jumble, jumble), { seed: 8, numRuns: 200 });
    const files = texts.map(([a, b], n) => [
      `N${n}.md`,
      `${a} %%ZZ-hush%% ${b}\n\n## GM Notes\nZZ-hush ${a}`,
    ]);
    const { campaign, seen } = await fromVault(Object.fromEntries(files));
    expect(campaign.lore).toHaveLength(200);
    expect(seen().match(/.{0,80}ZZ-hush/g)).toBeNull();
  });
});
