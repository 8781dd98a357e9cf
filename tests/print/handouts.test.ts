import { spawnSync } from 'node:child_process';
import sharp from 'sharp';
import { describe, expect, test, vi } from 'vitest';
import { HANDOUT_KINDS } from '../../src/lib/print/handouts.ts';
import { dieFor } from '../../src/lib/print/kinds/rumor-table.ts';
import { campaignFolder } from '../campaign-folder.ts';
import { edition, gmEdition, guild, lore, MARKDOWN, month, paragraph, when } from './fixture.ts';
import { printed, proofread, run, saved } from './proofread.ts';

vi.setConfig({ testTimeout: 120_000 });

const withGuild = (changes, make = edition) =>
  make({ factions: [guild(changes), ...edition().factions.slice(1)] });
const gm = gmEdition({ language: 'en-GB', lore: [lore('The Charter', { description: MARKDOWN })] });
const made = new Map();
const ofGm = (kind) => made.get(kind) ?? made.set(kind, printed(gm, kind)).get(kind);

test('a sheet says once what its faction does month after month', async () => {
  const [{ when }] = guild().lately;
  const lately = ['Won friends.', 'Won friends.', 'Lost a barge.'].map((line) => ({
    when,
    text: [line],
  }));
  const { text } = await printed(
    edition({ factions: [guild({ lately }), ...edition().factions.slice(1)] }),
    'sheet',
  );
  expect(text.match(/Won friends|Lost a barge/g)).toEqual(['Won friends', 'Lost a barge']);
});

describe.each(HANDOUT_KINDS)('the %s', (kind) => {
  test('is tagged, has a title and a language, and is banded on each page for the GM', async () => {
    const { tagged, title, language, pages } = await ofGm(kind);
    expect({ tagged, language }).toEqual({ tagged: true, language: 'en-GB' });
    expect(title).toMatch(/Frost 412|The Weir Guild|The Levels/);
    for (const { runs } of pages) expect(runs[0].text).toBe('GM ONLY');
  });

  test('passes qpdf --check', async (context) => {
    const { status, stdout } = run(context, 'qpdf', '--check', saved((await ofGm(kind)).data));
    expect(status).toBe(0);
    expect(stdout).toContain('No syntax or stream encoding errors');
  });
});

test('every font is embedded', async (context) => {
  const { stdout } = run(context, 'pdffonts', saved((await ofGm('book')).data));
  const fonts = stdout.trim().split('\n').slice(2);
  expect(fonts.length).toBeGreaterThan(5);
  for (const font of fonts) expect(font).toMatch(/yes yes yes/);
});

test('the bytes are the same in a fresh process, in another time zone and locale', async () => {
  await ofGm('book');
  const script = `
    import { edition } from './tests/print/fixture.ts';
    import { printHandout } from './src/lib/print/print.ts';
    const data = await printHandout(edition(), '.', { kind: 'pack', turn: 1, file: '' });
    process.stdout.write(data);`;
  const env = { ...process.env, TZ: 'Pacific/Kiritimati', LC_ALL: 'tr_TR.UTF-8' };
  const { stdout } = spawnSync(
    process.execPath,
    ['--import=tsx', '--input-type=module', '-e', script],
    { env },
  );
  expect((await printed(edition(), 'pack', { folder: campaignFolder() })).data.equals(stdout)).toBe(
    true,
  );
});

test('a newsletter is read from the masthead through the lead to the sidebar', async () => {
  const { text, pages } = await printed(edition(), 'newsletter');
  const order = [
    'The Levels Crier',
    'Rush Lords Take',
    'The ferrymen',
    'Lock 1',
    'Lock 4',
    'How Things Stand',
  ];
  const places = order.map((words) => text.indexOf(words));
  expect(places[0]).toBe(0);
  expect(places).toEqual(places.toSorted((a, b) => a - b));
  expect(pages[0].links).toContain('https://example.org/levels/factions/the-weir-guild/');
  expect(text).toContain('“We were told to wait,”');
  expect(text).not.toMatch(/["']|GM ONLY|Come Alone/);
});

test('a sheet draws each type of row but the calculator', async () => {
  const { text } = await printed(edition(), 'sheet');
  const rows = [
    'Presence known everywhere',
    'Stress 1 2 3',
    'Mild Deep in debt',
    'Moderate',
    'Wealthy, Patient',
    'Inclined to help',
  ];
  for (const row of [
    ...rows,
    '3 4 5 6 7 8 9 10 11 12',
    'Wealth +3',
    'Chance 90% 78% 35%',
    'Notes',
  ]) {
    expect(text).toContain(row);
  }
  expect(text).not.toContain('Calculator');
});

test('the GM’s sheet marks what is secret', async () => {
  const rows = [{ type: 'text', label: ['Action'], text: ['Ambush'], gmOnly: true }];
  const changes = {
    secrecy: 'secret',
    goals: [{ text: 'Drown the Reeve', secret: true }],
    stats: [{ title: 'Agenda', rows }],
  };
  const { text } = await printed(withGuild(changes, gmEdition), 'sheet');
  for (const marked of ['Drown the Reeve SECRET', 'GM ONLY Action Ambush', 'Hidden from players']) {
    expect(text).toContain(marked);
  }
});

test('the table tells the truth of each rumor, and the cards never do', async () => {
  expect((await ofGm('rumor-table')).text).toMatch(
    /d4 .*1 .* True .*2 .* Distorted .*3 .* False It was the Abbey/,
  );
  expect((await ofGm('cards')).text).not.toMatch(/true|distorted|false|Abbey/i);
});

test('a rumor table uses each face of a real die once', () => {
  expect([1, 3, 5, 7, 13, 21].map((rows) => dieFor(rows).sides)).toEqual([4, 6, 10, 8, 20, 100]);
  for (let rows = 1; rows <= 100; rows++) {
    const { sides, faces } = dieFor(rows);
    expect(faces).toHaveLength(rows);
    expect([...faces.map(([from]) => from), sides + 1]).toEqual([
      1,
      ...faces.map(([, to]) => to + 1),
    ]);
    expect(faces.filter(([from, to]) => to < from)).toEqual([]);
  }
});

test('a letter names its reader', async () => {
  expect((await printed(edition(), 'letters')).text).toMatch(/For Maud Orrel alone .* Come Alone/);
});

test('a pack has a bookmark for each part, and the sheets of the factions in the news', async () => {
  expect((await ofGm('pack')).bookmarks).toEqual(
    [
      'Turn report, Frost 412',
      'Rumor table, Frost 412',
      'The Levels Crier, No. 6: Frost 412',
      'Letters, Frost 412',
      'Rumor cards, Frost 412',
      'The Weir Guild',
    ].map((title, index) => ({ title, page: index + 1 })),
  );
});

test('the book’s contents, bookmarks and links lead to the right pages', async () => {
  const { pages, bookmarks } = await ofGm('book');
  const chapters = [
    'Map',
    'Gazetteer',
    'Eelford',
    'Factions',
    'The Rush Lords',
    'People',
    'Lore',
    'The News',
    'Frost 412',
  ];
  expect(bookmarks.map(({ title }) => title)).toEqual(expect.arrayContaining(chapters));
  for (const { title: typed, page } of bookmarks.slice(1)) {
    const title = typed.replace("'", '’');
    expect(pages[page - 1].text).toContain(
      title === 'Frost 412' ? 'Frost, in the year 412' : title,
    );
    expect(pages[page - 1].runs.at(-1).text).toBe(`${page}`);
    expect(pages[1].text).toContain(`${title} ${page}`);
    expect(pages[1].links).toContain(page);
  }
  const pageOf = (name) => bookmarks.find(({ title }) => title === name).page;
  const targets = [pageOf('Eelford'), 'https://example.org/ferries', pageOf('Frost 412')];
  expect(pages[pageOf('The Charter') - 1].links.slice(0, 3)).toEqual(targets);
  expect(pages.flatMap(({ links }) => links)).not.toContain(null);
});

test('the book has the recaps, and no month that is still to be played', async () => {
  const recaps = [{ when: when(), title: ['Down the Well'], text: [paragraph('We got wet.')] }];
  const months = [month({ recaps }), month({ turn: 2, name: 'Dark 412', state: 'ahead' })];
  const { text } = await printed(edition({ months }), 'book');
  expect(text).toContain('Down the Well We got wet.');
  expect(text).not.toContain('Dark 412');
});

test('a campaign’s own words replace ours', async () => {
  const { text } = await printed(
    edition({ words: { Overheard: 'Gerüchte', '“{words}”': '„{words}“' } }),
    'newsletter',
  );
  expect(text).toContain('Gerüchte „By evening');
});

describe('pictures', () => {
  const png = (width, height) =>
    sharp({ create: { width, height, channels: 4, background: '#3366aa80' } })
      .png()
      .toBuffer();

  test('are set in text, as an emblem and as the map, each embedded once', async () => {
    const folder = campaignFolder({
      'assets/tall.png': await png(50, 2000),
      'assets/wide.png': await png(900, 600),
    });
    const [tall, wide] = ['tall', 'wide'].map((name) => ({
      asset: `assets/${name}.png`,
      alt: `A ${name} view`,
    }));
    const description = [
      paragraph('Before', { type: 'image', ...tall }, { type: 'image', ...tall }, 'After'),
    ];
    const pictured = {
      ...withGuild({ description, image: wide, emblem: { image: tall } }),
      map: wide,
    };
    expect(await proofread(pictured, 'book', { folder })).toEqual([]);
    const file = (await printed(pictured, 'book', { folder })).data.toString('latin1');
    expect(file.match(/\/SMask \d/g)).toHaveLength(3);
    expect(file).toContain('/Alt (A tall view)');
    expect(file).not.toContain('assets/');
  });

  test('that cannot be read are refused by name', async () => {
    const folder = campaignFolder({ 'assets/a.png': 'not a picture' });
    const broken = withGuild({ image: { asset: 'assets/a.png', alt: '' } });
    await expect(printed(broken, 'sheet', { folder })).rejects.toThrow(
      /^assets\/a.png {2}This picture/,
    );
  });
});
