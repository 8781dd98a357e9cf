import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  article,
  edition,
  faction,
  gmEdition,
  guild,
  HOOK,
  LEAD,
  lore,
  MARKDOWN,
  month,
  paragraph,
  prose,
  rumor,
  sentences,
  stories,
} from './fixture.ts';
import { faultsOf, printed, proofread } from './proofread.ts';

const LONG_WORD = 'Wm'.repeat(50);
const others = () => edition().factions.slice(1);
const numbered = (count, each) => Array.from({ length: count }, (_, index) => each(index + 1));
const RUMORS = numbered(200, (n) => rumor(`Whisper ${n}: ${sentences(1 + (n % 2), n)}`));
const ESSAY = numbered(50, (n) => [
  ...(n % 3 ? [] : [{ type: 'heading', depth: 2, children: [`Part ${n}`] }]),
  paragraph(`Passage ${n}. ${sentences(5, n)}`),
]).flat();

describe.each([
  ['fantasy', 'a4'],
  ['space', 'letter'],
  ['gothic', 'letter'],
  ['modern', 'letter'],
])('%s on %s', { timeout: 120_000 }, (genre, paper) => {
  test('sets every kind of handout, and all of Markdown', async () => {
    const gm = gmEdition({ genre, paper, lore: [lore('The Charter', { description: MARKDOWN })] });
    expect(await proofread(gm, 'pack')).toEqual([]);
    expect(await proofread(gm, 'book')).toEqual([]);
  });

  test('gives an ordinary month and an ordinary faction one page each', async () => {
    for (const kind of ['newsletter', 'sheet']) {
      expect((await printed(edition({ genre, paper }), kind)).pages).toHaveLength(1);
    }
  });
});

describe.each([
  ['a4', 'gothic', [595, 842]],
  ['letter', 'fantasy', [612, 792]],
])('on %s', { timeout: 120_000 }, (paper, genre, size) => {
  test('the pages have that size', async () => {
    const [{ width, height }] = (await printed(edition({ paper, genre }), 'cards')).pages;
    expect([width, height].map(Math.round)).toEqual(size);
  });

  test.each(['newsletter', 'cards', 'rumor-table'])('200 rumors fit the %s', async (kind) => {
    expect(await proofread(gmEdition({ paper, genre }, [LEAD, ...RUMORS]), kind)).toEqual([]);
  });

  test('a description of 3,000 words runs on, and the stats stay on the first page', async () => {
    expect(JSON.stringify(ESSAY).split(' ').length).toBeGreaterThan(3000);
    const long = edition({ paper, genre, factions: [guild({ description: ESSAY }), ...others()] });
    expect(await proofread(long, 'sheet')).toEqual([]);
    expect((await printed(long, 'sheet')).pages[0].text).toContain('Reputation');
  });

  test('a story, a notice and a rumor of many pages run on', async () => {
    const body = ESSAY.slice(0, 24);
    const articles = [{ ...LEAD, body }, { ...HOOK, body }, rumor(sentences(40)), ...stories(3)];
    expect(await proofread(gmEdition({ paper, genre }, articles), 'pack')).toEqual([]);
  });

  test('a word of 100 characters fits wherever it stands', async () => {
    const text = [LONG_WORD];
    const table = {
      type: 'table',
      align: [],
      rows: [
        [text, text],
        [text, ['b']],
      ],
    };
    const body = [paragraph(LONG_WORD), table, { type: 'listing', value: LONG_WORD }];
    const all = { kicker: text, deck: text, speaker: text, about: ['factions/the-weir-guild'] };
    const articles = [
      ...['crier', 'briefing', 'hook'].map((channel) => article(channel, LONG_WORD, body, all)),
      rumor(LONG_WORD, all),
    ];
    const goals = [{ text: LONG_WORD, secret: false }];
    const facts = [{ label: LONG_WORD, value: text, secret: false }];
    const more = {
      ...{ paper, genre, title: LONG_WORD, party: { name: LONG_WORD } },
      newsletter: { title: LONG_WORD, motto: LONG_WORD },
      factions: [
        guild({ name: LONG_WORD, kind: LONG_WORD, summary: text, description: body, goals, facts }),
        ...others(),
      ],
    };
    expect(await proofread(gmEdition(more, articles), 'pack')).toEqual([]);
    expect(await proofread(gmEdition(more, articles), 'book')).toEqual([]);
  });
});

describe('the newsletter', { timeout: 120_000 }, () => {
  const of = (articles, more = {}) =>
    edition({ months: [month({ articles })], places: [], ...more });

  test('is sound however full the month is', async () => {
    const counts = fc.record({
      told: fc.nat(14),
      heard: fc.nat(14),
      posted: fc.nat(5),
      short: fc.nat(6),
    });
    const sound = fc.asyncProperty(
      counts,
      fc.constantFrom('fantasy', 'space', 'gothic', 'modern'),
      async (n, genre) => {
        const articles = [
          ...[LEAD, ...stories(n.told), ...RUMORS.slice(0, n.heard)],
          ...numbered(n.posted, (index) => ({ ...HOOK, body: prose(sentences(index, index)) })),
          ...stories(n.short).map((story) => ({ ...story, rank: 'brief' })),
        ];
        expect(await proofread(of(articles, { genre }), 'newsletter')).toEqual([]);
      },
    );
    await fc.assert(sound, { seed: 6, numRuns: 15, endOnFailure: true });
  });

  test('of a month without news is still a page', async () => {
    const pdf = await printed(of([]), 'newsletter');
    expect([pdf.pages.length, faultsOf(pdf)]).toEqual([1, []]);
    expect(pdf.text).toContain('A Quiet Month');
  });

  test('ends its two columns of stories within a few lines of each other', async () => {
    const [{ runs }] = (await printed(of([LEAD, ...stories(5)]), 'newsletter')).pages;
    const foot = (from, to) =>
      Math.max(
        ...runs.filter(({ role, x }) => role === 'P' && x > from && x < to).map(({ y }) => y),
      );
    expect(Math.abs(foot(0, 200) - foot(210, 380))).toBeLessThan(60);
  });

  test('says what a further page continues', async () => {
    const { pages } = await printed(of([LEAD, ...RUMORS.slice(0, 60)]), 'newsletter');
    expect(pages[1].text).toContain('OVERHEARD, CONTINUED');
    expect(pages[1].text).toContain(`2 of ${pages.length}`);
  });
});

describe('Markdown at its limits', { timeout: 120_000 }, () => {
  const sheetOf = (description) =>
    edition({ factions: [faction('The Weir Guild', { description })] });

  test('a long table has its head on each page', async () => {
    const rows = [[['Cargo'], ['Toll']], ...numbered(200, (n) => [[`Bale ${n}`], [`${n}`]])];
    const long = sheetOf([{ type: 'table', align: [], rows }]);
    expect(await proofread(long, 'sheet')).toEqual([]);
    const { pages } = await printed(long, 'sheet');
    expect(pages.length).toBeGreaterThan(1);
    for (const { text } of pages) expect(text).toContain('Cargo Toll');
  });

  test('a table of 30 columns, and lists and quotes 30 deep, stay on the page', async () => {
    const rows = ['Head', 'Cell'].map((word) => numbered(30, (n) => [`${word}${n}`]));
    const nested = numbered(30, (n) => n).reduce(
      (blocks, n) => [
        paragraph(`Level ${n}`),
        n % 2 ? { type: 'quote', blocks } : { type: 'list', start: 1, items: [blocks] },
      ],
      prose('The bottom'),
    );
    expect(
      await proofread(sheetOf([{ type: 'table', align: [], rows }, ...nested]), 'sheet'),
    ).toEqual([]);
  });
});
