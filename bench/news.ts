/**
 * How varied the news is over 24 turns, for each sample or for the folders that are named.
 *
 *   npx tsx bench/news.ts [--repeats] [FOLDER…]
 *
 * `--repeats` also lists what is said most often. Exits with 1 if a figure misses its target.
 */
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { blemishes, headlineVariety, runFor, sentenceVariety } from '../tests/news/figures.ts';

const TURNS = 24;
const SAMPLES = join(import.meta.dirname, '../campaigns');

const { values, positionals } = parseArgs({
  options: { repeats: { type: 'boolean' } },
  allowPositionals: true,
});
const folders =
  positionals.length > 0
    ? positionals
    : readdirSync(SAMPLES)
        .sort()
        .map((name) => join(SAMPLES, name));
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function figure(label: string, value: string, met: boolean): void {
  console.log(`  ${label.padEnd(46)}${value}${met ? '' : '  MISSED'}`);
  if (!met) process.exitCode = 1;
}

for (const folder of folders) {
  const run = runFor(folder, TURNS);
  const [headlines, sentences, faults] = [
    headlineVariety(run),
    sentenceVariety(run),
    blemishes(run),
  ];
  const commonest = (sentences.counts[0]?.[1] ?? 0) / sentences.total;
  console.log(`${basename(folder)}: ${headlines.total} stories, ${sentences.total} sentences`);
  figure(
    'distinct headlines (at least 95%)',
    percent(headlines.distinct),
    headlines.distinct >= 0.95,
  );
  figure(
    'distinct sentences (at least 60%)',
    percent(sentences.distinct),
    sentences.distinct >= 0.6,
  );
  figure('commonest sentence (at most 2%)', percent(commonest), commonest <= 0.02);
  figure(
    'game terms, empty slots, doubled articles (0)',
    String(faults.length),
    faults.length === 0,
  );
  for (const fault of faults.slice(0, 10)) console.log(`    ${fault}`);
  const repeats = values.repeats
    ? [...headlines.counts.slice(0, 8), ...sentences.counts.slice(0, 50)]
    : [];
  for (const [text, count] of repeats) if (count > 1) console.log(`    ${count} × ${text}`);
}
