import { existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import sharp from 'sharp';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { stringify } from 'yaml';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { extract, reread, watched } from '../../src/lib/edition/index.ts';
import { DiskFiles, MemoryFiles, userCache } from '../../src/lib/files/index.ts';
import { siteHandouts } from '../../src/lib/print/handouts.ts';
import { buildCampaign } from '../../src/lib/publish/build.ts';
import { cacheFor, DrawingCache } from '../../src/lib/publish/drawings/cache.ts';
import { Drawings } from '../../src/lib/publish/drawings/drawings.ts';
import { expectsDrawing } from '../../src/lib/publish/drawings/head-start.ts';
import { DrawingPool, workersThatFit } from '../../src/lib/publish/drawings/pool.ts';
import { siteTasks } from '../../src/lib/publish/drawings/tasks.ts';
import { stampsIn } from '../../src/lib/publish/drawings/version.ts';
import { writeDrawings } from '../../src/lib/publish/drawings/write.ts';
import { printCampaign } from '../../src/lib/publish/print.ts';
import { campaignFolder, writeFiles } from '../campaign-folder.ts';

afterEach(() => vi.unstubAllEnvs());

const picture = (background) =>
  sharp({ create: { width: 40, height: 40, channels: 3, background } })
    .png()
    .toBuffer();
const PICTURES = await Promise.all(['red', 'green', 'blue', 'black'].map(picture));

const vale = () => ({
  settings: {
    title: 'The Vale',
    seed: 'drawings',
    site: 'https://example.org/',
    turns: 2,
    factions: [
      { id: 'mill', name: 'The Millers', holds: ['ford'], leader: 'orla' },
      { id: 'keep', name: 'The Wardens', holds: ['crag'], emblem: { image: 'assets/arms.png' } },
      { id: 'raft', name: 'The Rafters', holds: ['weir'], attitudes: { mill: 'friendly' } },
    ],
    places: ['ford', 'crag', 'weir'].map((id) => ({ id, name: `Old ${id}` })),
    people: [{ id: 'orla', name: 'Orla Venn', faction: 'mill' }],
    lore: [{ name: 'The Toll', description: 'A penny a wheel.' }],
  },
  files: { 'assets/arms.png': PICTURES[0] },
});

const filesOf = ({ settings, files }) => ({ 'campaign.yaml': stringify(settings), ...files });

function drawingsOf(campaign, store, { audience = 'table', version = '1' } = {}) {
  const files = new MemoryFiles(filesOf(campaign));
  const { edition } = composeEdition(files, { audience });
  const drawings = new Drawings(edition, files, new DrawingCache(store, version));
  return { drawings, tasks: siteTasks(edition, siteHandouts(edition)) };
}

/** The files of a build, and the names of those that had to be drawn. */
async function build(campaign, store, options) {
  const { drawings, tasks } = drawingsOf(campaign, store, options);
  const [output, draw] = [new MemoryFiles(), vi.spyOn(drawings, 'draw')];
  await writeDrawings(drawings, tasks, { output, pool: new DrawingPool(0) });
  const drawn = [...tasks].filter(([, task]) => draw.mock.calls.some(([each]) => each === task));
  return { files: output.changes, drawn: drawn.map(([file]) => file) };
}

const differing = (one, other) =>
  [...new Set([...one.keys(), ...other.keys()])].filter(
    (file) => !one.has(file) || !other.get(file)?.equals(one.get(file)),
  );

const filled = new MemoryFiles();
const cold = await build(vale(), filled);
const warmStore = () => new MemoryFiles(Object.fromEntries(filled.changes));

const some = (list, n) => list[n % list.length];
const EDITS = {
  next: ({ settings }) => settings.turns++,
  rename: ({ settings }, n) => (some(settings.factions, n).name = `The ${n} Hands`),
  color: ({ settings }, n) => (some(settings.factions, n).color = some(['#123456', '#a04020'], n)),
  summary: ({ settings }, n) => (some(settings.factions, n).summary = `Owed ${n} pence.`),
  embed: ({ settings }, n) =>
    (some(settings.factions, n).description = '![[The Toll]]\n\nAsk at [[ford]].'),
  lore: ({ settings }, n) => (settings.lore[0].description = `${n} pence a wheel.`),
  move: ({ settings }, n) => (some(settings.places, n).at = [n, 50]),
  found: ({ settings }, n) => settings.places.push({ name: `New Weir ${n}` }),
  person: ({ settings }, n) => (settings.people[0].name = `Orla the ${n}th`),
  hide: ({ settings }, n) => (some(settings.factions, n).secret = true),
  words: ({ settings }, n) => (settings.words = { Holdings: `Goods ${n}` }),
  address: ({ settings }, n) => (settings.site = `https://example.org/${n}/`),
  repaint: ({ files }, n) => (files['assets/arms.png'] = some(PICTURES.slice(1), n)),
};

test('after any edits, whatever is kept has the bytes that drawing it gives', async () => {
  const kinds = Object.keys(EDITS);
  const order = fc.shuffledSubarray(kinds, { minLength: kinds.length });
  const numbers = fc.infiniteStream(fc.integer({ min: 4, max: 19 }));
  let kept = 0;
  const property = fc.asyncProperty(order, numbers, async (edits, picks) => {
    const [campaign, store] = [vale(), warmStore()];
    for (const edit of edits) {
      EDITS[edit](campaign, picks.next().value);
      const { drawings, tasks } = drawingsOf(campaign, store);
      const afresh = drawingsOf(campaign, null).drawings;
      for (const [file, task] of tasks) {
        const found = drawings.kept(task);
        const { data } = await (found ? afresh : drawings).draw(task);
        if (found) expect(found.data.equals(data), `${file} after ${edit}`).toBe(true);
        if (found) kept++;
      }
    }
  });
  await fc.assert(property, { seed: 19, numRuns: 2, endOnFailure: true });
  expect(kept).toBeGreaterThan(100);
});

test.each([
  ['nothing', () => {}, []],
  ['a piece of lore', EDITS.lore, []],
  ['a new piece of lore', ({ settings }) => settings.lore.push({ name: 'Eels' }), []],
  [
    "a faction's note",
    ({ settings }) => (settings.factions[0].description = 'They grind.'),
    ['handouts/faction-mill.pdf'],
  ],
  [
    "a faction's summary",
    ({ settings }) => (settings.factions[0].summary = 'They grind.'),
    ['handouts/faction-mill.pdf', 'cards/faction-mill.png'],
  ],
])('a change to %s draws only what shows it', async (_, edit, expected) => {
  const campaign = vale();
  edit(campaign, 0);
  expect((await build(campaign, warmStore())).drawn).toEqual(expected);
});

test('a new turn draws its own newsletter and card, and no earlier one', async () => {
  const campaign = vale();
  EDITS.next(campaign);
  const { drawn } = await build(campaign, warmStore());
  expect(drawn.filter((file) => file.includes('news'))).toEqual([
    'handouts/newsletter-3.pdf',
    'cards/news-3.png',
  ]);
});

test("a campaign's font is part of what its drawings read", async () => {
  const [campaign, store] = [vale(), new MemoryFiles()];
  Object.assign(campaign.settings, { title: 'Vale ╬', fonts: ['assets/own.ttf'] });
  const cardIn = async (font) => {
    campaign.files['assets/own.ttf'] = readFileSync(`build/fonts/${font}/${font}-400-normal.ttf`);
    return (await drawingsOf(campaign, store).drawings.get({ card: { home: true } })).data;
  };
  expect((await cardIn('ibm-plex-mono')).equals(await cardIn('alegreya'))).toBe(false);
});

test('a damaged cache is only slow, and mends itself', async () => {
  const store = warmStore();
  const entries = [...filled.changes];
  const damages = [
    (data) => data.subarray(0, -1),
    (data) => Buffer.from(data).fill(0, data.length - 30, data.length - 20),
    () => '',
    () => entries[0][1],
  ];
  entries.forEach(([name, data], index) => store.write(name, some(damages, index)(data)));
  store.write('stray/file', '');
  const { files, drawn } = await build(vale(), store);
  expect(differing(files, cold.files)).toEqual([]);
  expect(drawn).toEqual(cold.drawn);
  expect(store.list('.').sort()).toEqual(filled.list('.').sort());
  expect((await build(vale(), store)).drawn).toEqual([]);
});

test('nothing is taken from other code, or from the GM edition', async () => {
  const keptBy = (store, options) => {
    const { drawings, tasks } = drawingsOf(vale(), store, options);
    return [...tasks].filter(([, task]) => drawings.kept(task)).map(([file]) => file);
  };
  expect(keptBy(warmStore())).toEqual(cold.drawn);
  expect(keptBy(warmStore(), { version: '2' })).toEqual([]);
  // The two never share a cache. If they did, only what is the same in both would pass.
  const shared = new MemoryFiles();
  await build(vale(), shared, { audience: 'gm' });
  expect(keptBy(shared).filter((file) => file.endsWith('.pdf'))).toEqual([]);
  expect(differing((await build(vale(), shared)).files, cold.files)).toEqual([]);
});

test('what is made secret leaves the cache, which holds no more than a new one would', async () => {
  const [campaign, store, fresh] = [vale(), warmStore(), new MemoryFiles()];
  const held = (files) => new Map(files.list('.').map((name) => [name, files.read(name)]));
  const naming = () => [...held(store).values()].filter((data) => data.includes('factions/raft'));
  expect(naming()).not.toEqual([]);
  EDITS.hide(campaign, 2);
  await build(campaign, store);
  await build(campaign, fresh);
  expect(naming()).toEqual([]);
  expect(differing(held(store), held(fresh))).toEqual([]);
});

test('the picture of a faction that is made secret leaves the cache too', async () => {
  const [campaign, store] = [vale(), warmStore()];
  const pictured = () => store.list('.').filter((name) => store.read(name).includes('arms.png'));
  expect(pictured()).not.toEqual([]);
  EDITS.hide(campaign, 1);
  await build(campaign, store);
  expect(pictured()).toEqual([]);
});

test('a picture that is saved during a run is not kept as the one before it', async () => {
  const sized = (maxWidth) => ({ asset: 'assets/arms.png', options: { maxWidth, format: 'webp' } });
  const store = new MemoryFiles();
  const { drawings } = drawingsOf(vale(), store);
  await drawings.draw(sized(20));
  drawings.campaign.write('assets/arms.png', PICTURES[1]);
  await drawings.draw(sized(30));
  const later = drawingsOf(vale(), store).drawings;
  expect([20, 30].map((width) => later.kept(sized(width)) !== null)).toEqual([true, false]);
});

test('a watched edition notes each field and each extract, and nothing that an extract reads', () => {
  const firstName = extract('first name', ({ people }, index) => people[index].name.split(' ')[0]);
  const { edition } = drawingsOf(vale(), null).drawings;
  const readings = [];
  const view = watched(edition, (reading) => readings.push(reading));
  const read = [view.title, firstName(view, 0)];
  expect(read).toEqual(['The Vale', 'Orla']);
  expect(readings.map((reading) => reread(edition, reading))).toEqual(read);
});

test('print keeps its drawings outside the campaign, and does without if it cannot', async () => {
  const [folder, home] = [campaignFolder(filesOf(vale())), campaignFolder({ file: '' })];
  const sheet = async (cache, gm = false) => {
    vi.stubEnv('HEARSAY_CACHE', join(home, cache));
    const { out } = await printCampaign(folder, { faction: 'mill', gm });
    return readFileSync(join(out, 'faction-mill.pdf'));
  };
  const first = await sheet('cache');
  const { root } = cacheFor(folder, 'players').files;
  const [entry] = readdirSync(root).map((name) => join(root, name));
  utimesSync(entry, 1000, 1000);
  await sheet('cache', true);
  expect((await sheet('cache')).equals(first)).toBe(true);
  expect(statSync(entry).mtimeMs).toBe(1_000_000);
  expect(readdirSync(join(home, 'cache'))).toHaveLength(2);
  expect((await sheet('file/in-the-way')).equals(first)).toBe(true);
});

test('build withdraws handouts that were printed before an entry was hidden', async () => {
  const campaign = vale();
  const folder = campaignFolder(filesOf(campaign));
  const warnings = async () =>
    (await buildCampaign(folder)).problems.filter(({ file }) => file === 'handouts');
  await printCampaign(folder, { only: 'cards' });
  campaign.settings.lore[0].secret = true;
  writeFiles(folder, filesOf(campaign));
  expect(await warnings()).toMatchObject([{ message: expect.stringContaining('"The Toll"') }]);
  expect(readdirSync(join(folder, 'handouts'))).toEqual([]);
  await printCampaign(folder, { only: 'cards' });
  expect(await warnings()).toEqual([]);
  expect(readdirSync(join(folder, 'handouts'))).not.toEqual([]);
});

test("print withdraws a wiki that shows a hidden entry, and leaves the GM's own files", async () => {
  const campaign = vale();
  const folder = campaignFolder(filesOf(campaign));
  await buildCampaign(folder);
  campaign.settings.lore[0].secret = true;
  writeFiles(folder, { ...filesOf(campaign), 'dist/lore/mine.txt': '' });
  await printCampaign(folder, { only: 'cards' });
  const left = readdirSync(join(folder, 'dist'), { recursive: true });
  expect(left).toEqual(['lore', join('lore', 'mine.txt')]);
});

test('a cache that is deleted while in use is made again as private', () => {
  vi.stubEnv('HEARSAY_CACHE', campaignFolder({}));
  const cache = userCache('gm');
  rmSync(cache.root, { recursive: true });
  cache.write('entry', '');
  expect(statSync(cache.root).mode & 0o077).toBe(0);
});

test('only the dozen caches that were used last are kept, and nothing else is touched', () => {
  const home = campaignFolder({ 'letters/to-orla.txt': '' });
  vi.stubEnv('HEARSAY_CACHE', home);
  const roots = Array.from({ length: 14 }, (_, index) => {
    const { root } = userCache(`${index}`);
    utimesSync(root, 1000 + index, 1000 + index);
    return root;
  });
  expect(roots.filter(existsSync)).toEqual(roots.slice(2));
  expect(readdirSync(join(home, 'letters'))).toHaveLength(1);
  if (process.platform !== 'win32') expect(statSync(roots[2]).mode & 0o077).toBe(0);
});

test("an edit anywhere in Hearsay's code changes its version", () => {
  const folder = campaignFolder({ 'lib/print/sheet.ts': 'one' });
  utimesSync(join(folder, 'lib/print/sheet.ts'), 1000, 1000);
  const before = stampsIn(folder);
  expect(stampsIn(folder)).toEqual(before);
  writeFiles(folder, { 'lib/print/sheet.ts': 'two' });
  expect(stampsIn(folder)).not.toEqual(before);
});

test('drawing is expected after an edit to a faction, and not after none or one to lore', () => {
  const folder = campaignFolder({ 'campaign.yaml': '', 'factions/mill.md': '', 'lore/eel.md': '' });
  const cache = new DrawingCache(new MemoryFiles(), '1');
  const guesses = [{}, {}, { 'lore/eel.md': 'Long.' }, { 'factions/mill.md': 'Rich.' }].map(
    (edit) => (writeFiles(folder, edit), expectsDrawing(folder, cache)),
  );
  expect(guesses).toEqual([true, false, false, true]);
});

test('there are fewer workers for a larger edition, and none when memory is short', () => {
  expect(workersThatFit(0.3e6, 150e6)).toBe(6);
  expect(workersThatFit(16e6, 400e6)).toBe(2);
  expect(workersThatFit(16e6, 950e6)).toBe(0);
});

const WORKER = new URL('../../build/cli/bundle/worker.js', import.meta.url);

/** A build from the disk with one worker, and what the main thread had to draw of it. */
async function pooled(campaign, store, script = WORKER) {
  const { drawings: inMemory, tasks } = drawingsOf(campaign, store);
  const folder = new DiskFiles(campaignFolder(filesOf(campaign)));
  const drawings = new Drawings(inMemory.edition, folder, inMemory.cache);
  const [output, pool] = [new MemoryFiles(), new DrawingPool(1, script)];
  // The process that runs the tests may be large by now.
  const memory = vi.spyOn(process.memoryUsage, 'rss').mockReturnValue(0);
  onTestFinished(() => memory.mockRestore());
  const [here, there] = [vi.spyOn(drawings, 'draw'), vi.spyOn(pool, 'draw')];
  // The main thread stays busy until the worker has had every task.
  const busy = () =>
    vi.waitUntil(() => !pool.started || there.mock.calls.length === tasks.size, 300_000);
  const reversed = new Map([...tasks].reverse());
  await writeDrawings(drawings, reversed, { output, pool }, busy).finally(() => pool.close());
  return { files: output.changes, here: here.mock.calls.length, started: pool.started };
}

test('a worker draws the same bytes as the main thread, in any order', async () => {
  const { files, here } = await pooled(vale(), null);
  expect(differing(files, cold.files)).toEqual([]);
  expect(here).toBe(0);
});

test('a worker that cannot run leaves its drawings to the main thread', async () => {
  const { files } = await pooled(vale(), null, new URL('missing.js', WORKER));
  expect(differing(files, cold.files)).toEqual([]);
});

test('no worker starts when there is nothing to draw', async () => {
  expect(await pooled(vale(), warmStore())).toMatchObject({ here: 0, started: false });
});
