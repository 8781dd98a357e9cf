import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { campaignFolder, writeFiles } from '../campaign-folder.ts';
import { edit } from '../cli/hearsay.ts';
import { succeeds } from '../cli/in-process.ts';
import { filesIn } from '../site/crawl.ts';
import { hashes, readable } from './files.ts';
import { markedCampaign } from './marked.ts';

const planted = new Set();
const marker = (label) => {
  const mark = `Zq${label.replaceAll('-', '')}qz`;
  planted.add(mark.toLowerCase());
  return mark;
};

async function markersIn(...sources) {
  const found = new Map();
  for (const source of sources) {
    const files = typeof source === 'string' ? filesIn(source) : [null];
    for (const file of files) {
      const text = file === null ? source.out : await readable(source, file);
      for (const [mark] of text.toLowerCase().matchAll(/zq[a-z]+?qz/g)) {
        if (planted.has(mark)) found.set(mark, file ?? 'standard output');
      }
    }
  }
  return found;
}

async function everything(folder, ...flags) {
  const [site, table, book] = [1, 2, 3].map(() => campaignFolder());
  await succeeds('build', folder, '--out', site, ...flags);
  await succeeds('print', folder, '--out', table, '--turn', '2', ...flags);
  await succeeds('print', folder, '--out', book, '--only', 'book', ...flags);
  return [
    site,
    table,
    book,
    await succeeds('news', folder, ...flags),
    await succeeds('news', folder, '--json', ...flags),
  ];
}

describe('with a marker in every kind of secret, and two turns locked', () => {
  let folder, players;
  beforeAll(async () => {
    folder = campaignFolder(await markedCampaign(marker));
    await succeeds('lock', folder, '--through', '2');
    players = await everything(folder);
  });

  it("none is in any of the players' files", async () => {
    expect(await markersIn(...players)).toEqual(new Map());
    expect(
      filesIn(players[0]).filter((file) => /\.webp$|choir|crypt|spy|vault/.test(file)),
    ).toEqual([]);
  });

  it('nor is the name of a file that tells more than its entry', async () => {
    const [site, table, book, ...news] = players;
    expect(filesIn(site)).toContain('handouts/faction-the-ferrymen.pdf');
    for (const out of [site, table, book]) {
      for (const file of filesIn(out))
        expect(await readable(out, file), file).not.toMatch(/telltale/);
    }
    expect(news.map(({ out }) => out).join()).not.toMatch(/telltale/);
  });

  it('the same scan finds them in the GM edition', async () => {
    const gm = await everything(folder, '--gm');
    const found = await markersIn(...gm);
    // Pictures are published under names of our own, in either edition.
    expect([...planted].filter((mark) => !found.has(mark) && !mark.endsWith('fileqz'))).toEqual([]);
    expect(found.size).toBeGreaterThan(100);
    const [site] = gm;
    expect((await markersIn(join(site, 'handouts'))).has('zqguildgoalqz')).toBe(true);
    expect((await markersIn(join(site, 'search-index'))).has('zqchoirnameqz')).toBe(true);
  });

  it('other wording gives the same bytes', async () => {
    const other = campaignFolder(
      await markedCampaign((label) =>
        `A very different ${label} Żółć`.replace(/.*-file.*/, `x${label}`),
      ),
    );
    await succeeds('lock', other, '--through', '2');
    const again = await everything(other);
    expect(again.slice(0, 3).map(hashes)).toEqual(players.slice(0, 3).map(hashes));
    expect(again.slice(3).map(({ out }) => out)).toEqual(players.slice(3).map(({ out }) => out));
  });

  it('an entry that is made secret leaves nothing stale in the next build', async () => {
    const [site] = players;
    planted.add('zqabbeyqz');
    edit(folder, 'campaign.yaml', 'name: The Abbey', 'name: The Zqabbeyqz');
    await succeeds('build', folder, '--out', site);
    expect([...(await markersIn(site)).keys()]).toEqual(['zqabbeyqz']);
    edit(folder, 'campaign.yaml', 'name: The Zqabbeyqz', 'name: The Zqabbeyqz\n    secret: true');
    await succeeds('build', folder, '--out', site);
    expect(await markersIn(site)).toEqual(new Map());
  });
});

it("the wording of secrets never reaches the players' edition, whatever the dice", async () => {
  const wording = fc.tuple(
    fc.constantFrom('', 'The ', 'A ', 'the ', 'Éa '),
    fc.stringMatching(/^[a-zA-Z]{3,12}$/),
    fc.constantFrom('', 's', ' Kings'),
  );
  const editionWith = async (seed, [before, word, after]) => {
    const folder = campaignFolder(
      await markedCampaign((label) =>
        label.endsWith('file') ? word + label : `${before}${word}x${label}${after}`,
      ),
    );
    writeFiles(folder, {
      'campaign.yaml': `seed: s${seed}\n${readFileSync(join(folder, 'campaign.yaml'), 'utf8')}`,
    });
    return JSON.stringify(composeEdition(folder).edition);
  };
  await fc.assert(
    fc.asyncProperty(fc.nat(), wording, wording, async (seed, one, other) => {
      expect(await editionWith(seed, one)).toBe(await editionWith(seed, other));
    }),
    { seed: 9, numRuns: 12, endOnFailure: true },
  );
});
