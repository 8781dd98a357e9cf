import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize } from 'node:v8';
import { describe, expect, test } from 'vitest';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { MemoryFiles } from '../../src/lib/files/index.ts';
import { siteHandouts } from '../../src/lib/print/handouts.ts';
import { buildCampaign } from '../../src/lib/publish/build.ts';
import { cacheFor, PAGES_ENTRY } from '../../src/lib/publish/drawings/cache.ts';
import { KeptPages } from '../../src/lib/site/kept-pages.ts';
import { addPages } from '../../src/lib/site/pages.ts';
import { prepareSite } from '../../src/lib/site/prepare.ts';
import { campaignFolder } from '../campaign-folder.ts';

const CAMPAIGN = `
title: The Wrack Coast
seed: kept
turns: 2
factions:
  - {name: The Wreckers, seat: Gullhead, holds: [Gullhead], leader: Nan Orrow, summary: They douse lamps.}
  - {name: The Lamp Guild, seat: Stair, holds: [Stair], attitudes: {The Wreckers: hostile}}
places:
  - {name: The Coast, at: [50, 50]}
  - {name: Gullhead, in: The Coast, at: [20, 30], summary: A bare rock.}
  - {name: Stair, at: [70, 60]}
people:
  - {name: Nan Orrow, faction: The Wreckers, place: Gullhead}
  - {name: Tobit Crane, status: active, place: Stair}
lore:
  - {name: The Ballad, description: "[[Tobit Crane]] sang it at [[Gullhead]]."}
  - {name: The Almanac, description: "<Faction name=\\"The Wreckers\\" />\\n\\n<Rumors />\\n\\n<Map />"}
  - {name: The Tides, description: They turn twice a day.}
`;

/** Pages by their paths, as text. `redrawn` are those that were not taken from `before`. */
async function draw(campaign, { audience = 'table', before = null, keep = true } = {}) {
  const source = new MemoryFiles({ 'campaign.yaml': campaign });
  const { edition } = composeEdition(source, { audience });
  const { site } = await prepareSite(edition, source, siteHandouts(edition));
  const [kept, files, redrawn, pages] = [new KeptPages(site, before), new Map(), [], {}];
  const get = (name, make) => kept.get(name, (from) => (redrawn.push(name), make(from)));
  addPages(site, files, keep ? { get } : undefined);
  for (const [path, make] of files) pages[path] = String(await make());
  return { pages, redrawn, bytes: kept.toBytes() };
}

const first = await draw(CAMPAIGN);

function edited(from, to) {
  expect(CAMPAIGN).toMatch(from);
  return CAMPAIGN.replace(from, to);
}

describe('kept pages are the same as fresh ones', () => {
  test.each([
    ['a summary that other pages show', 'They douse lamps.', 'They light false lamps.'],
    ['a name', /Gullhead/g, 'Ternhead'],
    ['the title', 'The Wrack Coast', 'The Quiet Coast'],
    ['a place on the map', '[70, 60]', '[75, 20]'],
    ['a holder', 'holds: [Stair]', 'holds: [Stair, The Coast]'],
    ['an attitude', 'The Wreckers: hostile', 'The Wreckers: friendly'],
    ['a fate', 'status: active', 'status: dead'],
    ['a secret', 'name: Tobit Crane,', 'name: Tobit Crane, secret: true,'],
    ['an emblem', 'seat: Stair,', 'seat: Stair, emblem: {charge: anchor},'],
    ['the turn', 'turns: 2', 'turns: 3'],
    ['the menu', /lore:[^]*/, ''],
    ['a word', 'seed: kept', 'seed: kept\nwords: {Lore: Legends, "As of {date}": "On {date}"}'],
    ['the address', 'seed: kept', 'seed: kept\nsite: https://example.org/wrack/'],
    ['the script of a name', 'The Tides', 'Приливы'],
  ])('after a change to %s', async (_, from, to) => {
    const campaign = edited(from, to);
    const { pages } = await draw(campaign, { keep: false });
    expect(pages).not.toEqual(first.pages);
    expect((await draw(campaign, { before: first.bytes })).pages).toEqual(pages);
  });

  test('if a build that kept them is followed by another', async () => {
    const second = await draw(edited('twice a day', 'at noon'), { before: first.bytes });
    const campaign = edited('[70, 60]', '[75, 20]');
    const { pages } = await draw(campaign, { keep: false });
    expect((await draw(campaign, { before: second.bytes })).pages).toEqual(pages);
  });
});

test('if nothing has changed, no page is drawn again and all that was kept stays', async () => {
  const again = await draw(CAMPAIGN, { before: first.bytes });
  expect(again.redrawn).toEqual([]);
  expect(again.pages).toEqual(first.pages);
  expect([...deserialize(again.bytes).keys()].sort()).toEqual(
    [...deserialize(first.bytes).keys()].sort(),
  );
});

test('an edit to one note leaves the other entries and the news alone', async () => {
  const { redrawn } = await draw(edited('twice a day', 'at noon'), { before: first.bytes });
  expect(redrawn.filter((path) => /\/.+\//.test(path))).toEqual(['lore/the-tides/']);
});

test('a new turn dates every page, and draws no old issue or untouched entry again', async () => {
  const { pages, redrawn } = await draw(edited('turns: 2', 'turns: 3'), { before: first.bytes });
  expect(redrawn).toContain('news/3/');
  expect(redrawn).not.toContain('news/1/');
  expect(redrawn).not.toContain('lore/the-tides/');
  expect(pages['lore/the-tides/index.html']).toMatch(/The Wrack Coast · As of 31 March/);
});

test('what is made secret is kept no more', async () => {
  const campaign = edited('name: The Tides,', 'name: The Tides, secret: true,');
  expect(first.bytes.includes('twice a day')).toBe(true);
  const { bytes } = await draw(campaign, { before: first.bytes });
  expect(bytes.includes('twice a day') || bytes.includes('the-tides')).toBe(false);
});

test("the GM's pages never come out as the players'", async () => {
  const campaign = edited('summary: A bare rock.', 'gm: A hoard lies under it.');
  const { bytes } = await draw(campaign, { audience: 'gm' });
  expect(bytes.includes('hoard lies')).toBe(true);
  const { pages } = await draw(campaign, { before: bytes });
  expect(pages).toEqual((await draw(campaign, { keep: false })).pages);
});

test('a build takes no page from a damaged cache', async () => {
  const folder = campaignFolder({
    'campaign.yaml': 'title: Tides\nturns: 0\nlore: [{name: Ebb, description: It goes out.}]',
  });
  const page = async () =>
    readFileSync(join((await buildCampaign(folder)).out, 'lore/ebb/index.html'), 'utf8');
  const cold = await page();
  const file = join(cacheFor(folder, 'players').files.root, PAGES_ENTRY);
  const stored = readFileSync(file, 'latin1');
  expect(stored).toContain('It goes out.');
  writeFileSync(file, stored.replaceAll('It goes out.', 'It comes in.'), 'latin1');
  expect(await page()).toBe(cold);
});
