/**
 * What can be counted of the news, for each sample or for the folders that are named. Whether it
 * is worth reading aloud takes a reader: see docs/figures.md.
 *
 *   npx tsx bench/news.ts [FOLDER…]
 *
 * Exits with 1 if a figure misses its target.
 */
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseDocument } from 'yaml';
import { editionOf } from '../src/lib/edition/compose.ts';
import { reviewCampaign } from '../src/lib/edition/review.ts';
import { DiskFiles, MemoryFiles } from '../src/lib/files/index.ts';
import { tell } from '../src/lib/news/index.ts';
import { averages, blemishes, repeats, untold } from '../tests/news/figures.ts';

const TURNS = 24;
const SAMPLES = join(import.meta.dirname, '../campaigns');

const named = process.argv.slice(2);
const folders =
  named.length > 0
    ? named
    : readdirSync(SAMPLES)
        .sort()
        .map((name) => join(SAMPLES, name));

function playedFor(folder: string, turns: number): ReturnType<typeof reviewCampaign> {
  const files = new MemoryFiles({}, new DiskFiles(folder));
  const settings = parseDocument(files.text('campaign.yaml'));
  settings.delete('today');
  settings.set('turns', turns);
  files.write('campaign.yaml', settings.toString());
  return reviewCampaign(files);
}

/** The least of three tries. */
function timeToTell({ told, book }: ReturnType<typeof reviewCampaign>): number {
  const times = [0, 1, 2].map(() => {
    const start = performance.now();
    tell(told.view, book);
    return performance.now() - start;
  });
  return Math.min(...times);
}

function figure(label: string, value: number, met: boolean): void {
  console.log(`  ${label.padEnd(58)}${Number(value.toFixed(1))}${met ? '' : '  MISSED'}`);
  if (!met) process.exitCode = 1;
}

function faults(label: string, found: readonly string[]): void {
  figure(`${label} (none)`, found.length, found.length === 0);
  for (const fault of found.slice(0, 10)) console.log(`    ${fault}`);
}

for (const folder of folders) {
  const review = playedFor(folder, TURNS);
  const { edition } = editionOf(review, 'players');
  const { stories, hooks } = averages(edition);
  console.log(basename(folder));
  figure('stories in an issue (at least 2)', stories, stories >= 2);
  figure('hooks in an issue (at least 1)', hooks, hooks >= 1);
  faults('turning points left untold', untold(review.told));
  faults(
    'flourishes and rumors repeated in twelve issues',
    repeats(review.told, review.book, edition),
  );
  faults('game terms, empty slots and doubled words', blemishes(edition));
  const ratio = timeToTell(playedFor(folder, 10 * TURNS)) / timeToTell(review);
  figure('time to tell ten times the turns (at most 12)', ratio, ratio <= 12);
}
