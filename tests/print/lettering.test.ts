import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { curl } from '../../src/lib/art/quotes.ts';
import { campaignFolder } from '../campaign-folder.ts';
import { article, edition, month, paragraph, rumor } from './fixture.ts';
import { faultsOf, printed, proofread, run } from './proofread.ts';

vi.setConfig({ testTimeout: 120_000 });

/** The same words in every voice of a newsletter. */
function saying(words, more = {}) {
  const cuts = ['emphasis', 'strong'].map((type) => ({ type, children: [words] }));
  const body = [paragraph(words), paragraph(...cuts), paragraph({ type: 'code', value: words })];
  const told = ['crier', 'briefing', 'hook'].map((channel) =>
    article(channel, words, body, { kicker: [words], deck: [words] }),
  );
  const months = [
    month({ articles: [...told, rumor(words, { speaker: [words] })], dateline: words }),
  ];
  return edition({ months, places: [], newsletter: { title: words, motto: null }, ...more });
}

test.each(['fantasy', 'space', 'gothic', 'modern'])(
  'Latin, Greek and Cyrillic work in every face of %s',
  async (genre) => {
    const words = 'Żelazna Łódź Đặng Þórr Ἀθῆναι Орден';
    const pdf = await printed(saying(words, { genre }), 'newsletter');
    expect([pdf.problems, faultsOf(pdf)]).toEqual([[], []]);
    expect(pdf.text).not.toMatch(/[◊\0]/);
    expect(pdf.text.match(/Đặng/g).length).toBeGreaterThan(15);
    for (const word of words.split(' '))
      expect(pdf.text.split(word).length).toBe(pdf.text.split('Đặng').length);
  },
);

test('a character that no font has gets one warning, which names it and the fix', async () => {
  const { problems, text } = await printed(saying('The 龍 wakes'), 'newsletter');
  expect(text).toContain('The ◊ wakes');
  expect(problems).toEqual([
    {
      severity: 'warning',
      file: 'campaign.yaml',
      message:
        'No font has "龍" (U+9F8D), so the PDFs show ◊ instead. Put a font that has it in the assets folder, and list it under "fonts" in campaign.yaml.',
    },
  ]);
});

test('a font collection in the settings sets Chinese and Japanese', async (context) => {
  const { stdout } = run(context, 'fc-list', '--format=%{file}\n', ':lang=ja:lang=zh-cn');
  const file = stdout
    .split('\n')
    .sort()
    .find((each) => each.endsWith('.ttc'));
  if (!file && process.env.CI) throw new Error('CI needs fonts-noto-cjk.');
  if (!file) context.skip('No Chinese and Japanese font collection is installed.');
  const folder = campaignFolder({ 'assets/cjk.ttc': readFileSync(file) });
  const own = saying('龙王は東の港で、静かに目を覚ました。', {
    fonts: ['assets/cjk.ttc'],
    language: 'ja',
  });
  expect(await proofread(own, 'newsletter', { folder })).toEqual([]);
});

test('a font that cannot be read is refused by name', async () => {
  const folder = campaignFolder({ 'assets/bad.ttf': 'not a font' });
  const broken = saying('龍', { fonts: ['assets/bad.ttf'] });
  for (const kind of ['cards', 'newsletter']) {
    await expect(printed(broken, kind, { folder })).rejects.toThrow(
      /^assets\/bad.ttf {2}This font cannot be read/,
    );
  }
});

test.each([
  [`"Go," she said. "It's the Kings' toll."`, '“Go,” she said. “It’s the Kings’ toll.”'],
  [`"'Never,' he said"`, '“‘Never,’ he said”'],
  [`'Tis the flood of '09 ("the wet year")`, '’Tis the flood of ’09 (“the wet year”)'],
  [`"Wait—" and then—"no"`, '“Wait—” and then—“no”'],
])('%s gets real quotation marks', (typed, set) => {
  expect(curl(typed)).toBe(set);
});

test('a quotation within a rumor gets single marks', async () => {
  const months = [month({ articles: [rumor('"Wait," he said.')] })];
  expect((await printed(edition({ months }), 'cards')).text).toContain('“‘Wait,’ he said.”');
});

test('a quotation mark looks back past the edge of a link', () => {
  expect([curl(`'s barge`, 'd'), curl('"', '.')]).toEqual(['’s barge', '”']);
});
