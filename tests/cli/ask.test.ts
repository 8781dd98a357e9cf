import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { campaignFolder } from '../campaign-folder.ts';
import { hearsay, ok } from './hearsay.ts';

const folder = campaignFolder({
  'campaign.yaml': `title: Eel Quay
rules: [intrigue, reputation]
turns: 2
factions: [{name: The Netters, reputation: {force: 3, party: 10}}, {name: The Board}]
`,
  'turns/2.yaml': '# Game night.\n',
});
const boat = ['ask', 'netters', 'a boat: the big one', folder, '--scale', '2', '--using', 'force'];
const turnFile = () => readFileSync(join(folder, 'turns/2.yaml'), 'utf8');

it('ask shows the odds, and records what simulate then shows for that turn', () => {
  expect(ok(...boat, '--odds').out).toContain('13 or less on 2d10: 71%');
  expect(turnFile()).toBe('# Game night.\n');
  expect(ok(...boat, '--dice', '6,7').out).toContain('GRANTED');
  expect(turnFile()).toContain('# Game night.');

  const { turns } = JSON.parse(ok('simulate', folder, '--turn', '2', '--json').out);
  expect(turns.map(({ turn }) => turn)).toEqual([2]);
  expect(turns[0].events.at(-1)).toMatchObject({ kind: 'ask', outcome: 'granted' });
  expect(ok('simulate', folder, '--turn', '1').out.match(/^Turn \d+/gm)).toEqual(['Turn 1']);
});

it('simulate refuses a turn that is not played', () => {
  expect(hearsay(['simulate', folder, '--turn', '3'])).toMatchObject({
    status: 1,
    err: expect.stringContaining('--turns 3'),
  });
});
