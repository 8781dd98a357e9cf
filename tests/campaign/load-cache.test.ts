import { expect, test } from 'vitest';
import { LoadCache } from '../../src/lib/campaign/load-cache.ts';
import { loadCampaign } from '../../src/lib/campaign/load.ts';
import { MemoryFiles } from '../../src/lib/files/index.ts';
import { CALENDAR, dataOf } from './loading.ts';

const WORLD = {
  'campaign.yaml': `title: T\n${CALENDAR}`,
  'factions/guild.md': `---
name: The Salt Guild
seat: Brinehold
goals: [take Brinehold, {name: "ruin [[Orrin]]", due: 3 Sow}]
---
It pays [[Orrin]], who is Orrin of the Ferry. %%He is a spy.%%
`,
  'places/brinehold.md': '---\nname: Brinehold\n---\nA *salt* town. ![[quay.png]]\n',
  'people/orrin.md': '---\nname: Orrin\n---\nA ferryman.\n',
  'lore/tides.md': 'Ask [[The Salt Guild]].\n',
  'assets/quay.png': 'png',
};

function outcome(files, options) {
  try {
    const { campaign, problems } = loadCampaign(files, options);
    return { campaign: dataOf(campaign), problems };
  } catch (error) {
    return { problems: error.problems ?? expect.unreachable(error) };
  }
}

test.each([
  ['new words', { 'lore/tides.md': 'Ask [[Orrin]].\n' }],
  ['an entry made secret', { 'people/orrin.md': '---\nname: Orrin\nsecret: true\n---\n' }],
  ['an entry made secret by a tag', { 'people/orrin.md': '---\nname: Orrin\n---\n#secret\n' }],
  ['a cover', { 'people/orrin.md': '---\nname: Orrin\nsecret: true\ncover: a friend\n---\n' }],
  ['a rename', { 'places/brinehold.md': '---\nname: Saltgate\n---\n' }],
  ['a second entry of one name', { 'lore/ferry.md': '---\nname: Orrin\n---\n' }],
  ['a deleted entry', { 'people/orrin.md': null }],
  ['a broken file', { 'people/orrin.md': '---\nname: [\n---\n' }],
  ['a dead link', { 'lore/tides.md': 'Ask [[Orin]].\n' }],
  ['a deleted picture', { 'assets/quay.png': null }],
  ['a nearer picture', { 'places/quay.png': 'png' }],
  ['a longer month', { 'campaign.yaml': `title: T\n${CALENDAR.replace('45', '50')}` }],
])('after %s, and after its undoing, a cache changes nothing', (_, edit) => {
  const cache = new LoadCache();
  const before = new MemoryFiles(WORLD);
  const after = new MemoryFiles(WORLD);
  after.save(Object.entries(edit));
  expect(outcome(after, {})).not.toEqual(outcome(before, {}));
  for (const files of [before, after, after, before])
    expect(outcome(files, { cache })).toEqual(outcome(files, {}));
});

test('a name that was once a secret is heeded by texts that have not changed', () => {
  const cache = new LoadCache();
  const files = new MemoryFiles({ ...WORLD, 'lore/tides.md': 'Calm. %%[[The Eel]]%%\n' });
  const formerSecrets = [{ name: 'The Eel', ref: 'people/eel' }];
  const before = outcome(files, { cache });
  expect(outcome(files, { formerSecrets })).not.toEqual(before);
  expect(outcome(files, { cache, formerSecrets })).toEqual(outcome(files, { formerSecrets }));
});

test('only the edited note is read again', () => {
  const cache = new LoadCache();
  const files = new MemoryFiles(WORLD);
  const first = loadCampaign(files, { cache }).campaign;
  files.write('lore/tides.md', 'High.\n');
  const second = loadCampaign(files, { cache }).campaign;
  expect(second.places[0].description).toBe(first.places[0].description);
  expect(second.lore[0].description).toEqual([{ type: 'paragraph', children: ['High.'] }]);
});
