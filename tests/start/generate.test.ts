import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { GENRES } from '../../src/lib/campaign/types.ts';
import { openCampaign } from '../../src/lib/edition/open.ts';
import { reviewCampaign } from '../../src/lib/edition/review.ts';
import { MemoryFiles } from '../../src/lib/files/index.ts';
import { generateFactions } from '../../src/lib/start/generate/index.ts';
import { vale } from '../vale.ts';

const folder = (settings = {}, more = {}) =>
  new MemoryFiles({ 'campaign.yaml': stringify({ title: 'T', turns: 0, ...settings }), ...more });
const texts = (files, names) => names.map((name) => files.text(name));

const WORLD = {
  party: { members: ['Wren'], holds: ['The Nest'] },
  factions: [
    {
      name: 'The Wool Guild',
      leader: 'Maud Ketch',
      seat: 'Fuller',
      holds: ['Fuller', 'Long Mill'],
    },
    { name: 'The Hill Kings', protected: true, holds: [{ name: 'Old Barrow', secret: true }] },
    { name: 'The Drowned Choir', secret: true, seat: 'Quiet Farm', holds: ['Salt Pans'] },
    { name: 'The Latecomers', since: 9 },
  ],
  places: [
    ...['Fuller', 'Long Mill', 'Old Barrow', 'Quiet Farm', 'Salt Pans', 'The Nest', 'Open Town'],
    { name: 'The Undercroft', secret: true },
    { name: 'Holy Isle', protected: true },
  ],
  people: ['Maud Ketch', { name: 'Ezra Pike', secret: true, faction: 'The Wool Guild' }],
};

describe.each(GENRES)('generated %s factions', (genre) => {
  const files = folder({ genre });
  const { factions } = generateFactions(files, 10);
  const { chronicle, problems } = openCampaign(files, { turns: 12 });

  it('load without a problem, each with a leader, a seat and goals', () => {
    expect(problems).toEqual([]);
    expect(chronicle.campaign.factions).toHaveLength(10);
    for (const { leader, seat, goals } of chronicle.campaign.factions) {
      expect([leader, seat]).not.toContain(null);
      expect(goals.length).toBeGreaterThan(1);
      expect(goals.filter(({ standing }) => standing)).toEqual([]);
      expect(goals.filter(({ kills, target }) => kills && target.startsWith('people'))).toEqual([]);
    }
    expect(JSON.stringify(factions)).not.toMatch(/\{\w+\}|undefined/);
  });

  it('come in hostile pairs, and achieve goals within a year', () => {
    factions.forEach(({ attitudes }, index) =>
      expect(attitudes.get(factions[index ^ 1].name)).toBe('hostile'),
    );
    const events = chronicle.turns.flatMap((turn) => turn.events);
    expect(events.filter(({ outcome }) => outcome === 'achieved').length).toBeGreaterThan(1);
  });
});

it('starts a campaign in an empty folder, with nothing but the new factions', () => {
  const [files, other] = [new MemoryFiles(), new MemoryFiles()];
  const made = generateFactions(files, 1, { genre: 'space' });
  const { chronicle, problems } = reviewCampaign(files);
  expect(problems).toEqual([]);
  expect(chronicle.campaign.settings.genre).toBe('space');
  expect(chronicle.campaign.factions.map(({ name }) => name)).toEqual([made.factions[0].name]);
  generateFactions(other, 1, { genre: 'space' });
  expect(texts(other, made.files)).toEqual(texts(files, made.files));
});

it('adds new ones on a second run, and changes no file', () => {
  const files = folder({}, { 'people/Generated.yaml': '- Ada # mine\n' });
  const first = generateFactions(files, 3);
  const kept = ['campaign.yaml', 'people/Generated.yaml', ...first.files];
  const before = texts(files, kept);
  const second = generateFactions(files, 3);
  expect([first.files[0], second.files[0]]).toEqual([
    'factions/generated-2.yaml',
    'factions/generated-3.yaml',
  ]);
  expect(texts(files, kept)).toEqual(before);
  expect(openCampaign(files).chronicle.campaign.factions).toHaveLength(6);
});

it.each(['a', 'b', 'c', 'd'])('ties them to what players know, and to no more (%s)', (seed) => {
  const files = folder({ ...WORLD, seed });
  const written = texts(files, generateFactions(files, 7).files).join('');
  for (const open of ['The Wool Guild', 'The Hill Kings', 'Open Town'])
    expect(written).toContain(open);
  expect(written).not.toMatch(/Choir|Latecomers|Barrow|Quiet|Salt Pans|Undercroft|Ezra/);
  expect(written).not.toMatch(/Nest|Holy Isle|Wren|kind: destroy, target: The Hill Kings/);
  expect(openCampaign(files).problems).toEqual([]);
});

it('uses no name that holds a secret one', () => {
  const [{ leader }] = generateFactions(folder(), 1).factions;
  const family = leader.split(' ')[1];
  const files = folder({ lore: [{ name: family, secret: true }] });
  expect(texts(files, generateFactions(files, 30).files).join('')).not.toMatch(
    new RegExp(`\\b${family}\\b`),
  );
});

it('names a place by its id where a name would find two', () => {
  const files = folder({ places: ['Ash'], people: ['Ash'], lore: [{ name: 'Ash' }] });
  expect(generateFactions(files, 1).factions[0].seat).toBe('places/ash');
  expect(openCampaign(files).problems).toEqual([]);
});

it('writes nothing into a campaign that has an error', () => {
  const files = folder({ factions: [{ name: 'A', seat: 'Nowhere' }] });
  expect(() => generateFactions(files, 2)).toThrow('Nowhere');
  expect([...files.changes.keys()]).toEqual(['campaign.yaml']);
});

it('finds the world as the locked turns leave it', () => {
  const fallen = () =>
    vale(({ turns }) => {
      turns[1] = { adjust: [{ faction: 'kings', status: 'fallen' }] };
    });
  const named = ({ files }) => texts(files, generateFactions(files, 2).files).join('');
  const locked = fallen();
  locked.lock();
  expect(named(fallen())).toContain('The Hill Kings');
  expect(named(locked)).not.toContain('The Hill Kings');
});
