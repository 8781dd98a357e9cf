import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { blemishes, headlineVariety, runFor, sentenceVariety } from './figures.ts';

const SAMPLES = join(import.meta.dirname, '../../campaigns');

it.each(readdirSync(SAMPLES))(
  'two years of %s are varied and clean',
  (name) => {
    const run = runFor(join(SAMPLES, name), 24);
    const sentences = sentenceVariety(run);
    expect(blemishes(run)).toEqual([]);
    expect(headlineVariety(run).distinct).toBeGreaterThanOrEqual(0.95);
    expect(sentences.distinct).toBeGreaterThanOrEqual(0.6);
    expect(sentences.counts[0][1] / sentences.total).toBeLessThanOrEqual(0.02);
  },
  60_000,
);

const runOf = (...texts) => ({
  names: ['The Salt Guild', 'Millford'],
  months: ['Frost', 'Reap'],
  stories: texts.map((text) => ({ turn: 1, headline: 'News', labels: [], text })),
});

it('counts sentences that differ only in names and dates as one', () => {
  const run = runOf(
    'The Salt Guild burned a fine barn on the ninth of Frost.',
    'Millford burned a fine barn on the twenty-first.',
  );
  expect(sentenceVariety(run).counts).toEqual([['@ burned a fine barn #.', 2]]);
});

it.each([
  'Millford gains Presence.',
  'It fell at .',
  'It was {actor}.',
  'They beat the the Salt Guild.',
])('finds the blemish in "%s"', (text) => expect(blemishes(runOf(text))).toHaveLength(1));
