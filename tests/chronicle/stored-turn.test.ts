import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CampaignError } from '../../src/lib/campaign/problems.ts';
import { unlockTurns } from '../../src/lib/history/locked.ts';
import { migrated } from '../../src/lib/chronicle/record.ts';
import { parseTurn } from '../../src/lib/history/stored-turn.ts';
import { roll, vale } from '../vale.ts';

function locked() {
  const campaign = vale(({ turns }) => {
    turns[1] = {
      ...roll('usurp', 'kings', 'guild'),
      news: [{ headline: 'A Fair', text: 'It rained.' }],
    };
  });
  campaign.lock();
  const path = join(campaign.folder, 'chronicle/1.yaml');
  return { campaign, path, text: readFileSync(path, 'utf8') };
}
const { text: whole } = locked();
const parse = (text) => parseTurn('chronicle/1.yaml', 1, text).unpack();

it.each([
  ['cut short', (text) => text.slice(0, text.length / 2), /cut short/],
  ['emptied', () => '', /not a locked turn/],
  ['of a newer format', (text) => text.replace('format: 2', 'format: 3'), /newer Hearsay/],
  [
    'with an edited record',
    (text) => text.replace('"outcome":"won"', '"outcome":"lost"'),
    /"record".*changed or damaged/,
  ],
  [
    'with damaged news',
    (text) => text.replace('"channel": "crier"', '"channel": 7'),
    /chronicle\/1.yaml:\d+:\d+ .*news.*damaged/,
  ],
  ['with a merge conflict', (text) => text.replace('news:', '<<<<<<< HEAD\nnews:'), /damaged/],
])('a locked turn %s gets a message, and is left as it is', (_, damage, message) => {
  const { campaign, path, text } = locked();
  writeFileSync(path, damage(text));
  expect(() => campaign.edition()).toThrow(message);
  expect(() => campaign.lock()).toThrow(message);
  expect(readFileSync(path, 'utf8')).toBe(damage(text));
});

it('a cut at any point is noticed', () => {
  fc.assert(
    fc.property(fc.nat(whole.length - 2), (length) => {
      expect(() => parse(whole.slice(0, length))).toThrow(CampaignError);
    }),
    { seed: 1, numRuns: 150 },
  );
});

it('a slip of the hand anywhere is either harmless to the record or explained', () => {
  const { record } = parse(whole);
  fc.assert(
    fc.property(
      fc.nat(whole.length),
      fc.nat(3),
      fc.constantFrom('', '"', ':', '\n', '*', '{', '- '),
      (at, cut, typed) => {
        let read;
        try {
          read = parse(whole.slice(0, at) + typed + whole.slice(at + cut));
        } catch (error) {
          return void expect(error).toBeInstanceOf(CampaignError);
        }
        expect(read.record).toEqual(record);
      },
    ),
    { seed: 2, numRuns: 200 },
  );
});

it('Windows line ends and a byte-order mark change nothing', () => {
  expect(parse(`\uFEFF${whole.replaceAll('\n', '\r\n')}`)).toEqual(parse(whole));
});

it('its words can be corrected by hand', () => {
  const { campaign, path, text } = locked();
  writeFileSync(path, text.replace('It rained.', 'It poured.'));
  expect(campaign.news(1)).toContain('It poured.');
});

it('a missing turn is an error, which unlock clears while keeping a copy', () => {
  const { campaign, path } = locked();
  const second = readFileSync(join(campaign.folder, 'chronicle/2.yaml'), 'utf8');
  rmSync(path);
  expect(() => campaign.edition()).toThrow('hearsay unlock --from 1');
  const { keptIn } = unlockTurns(campaign.files, 1);
  expect(readFileSync(join(campaign.folder, keptIn, '2.yaml'), 'utf8')).toBe(second);
  expect(campaign.edition().months.map(({ state }) => state)).toEqual(['open', 'open']);
});

it("each system's stats are migrated from their own version", () => {
  const { record } = parse(whole);
  const next = {
    id: 'intrigue',
    version: 2,
    migrate: ({ power }, from) => ({ might: power, from }),
  };
  const { versions, start, world } = migrated(record, [next]);
  expect(versions).toEqual({ intrigue: 2 });
  expect([start, world].map(({ factions }) => factions.abbey.stats.intrigue)).toEqual([
    { might: 3, from: 1 },
    { might: 3, from: 1 },
  ]);
});
