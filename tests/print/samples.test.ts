import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { campaignFolder } from '../campaign-folder.ts';
import { printed, proofread } from './proofread.ts';

const foldersIn = (parent) =>
  (existsSync(parent) ? readdirSync(parent) : [])
    .map((name) => join(parent, name))
    .filter((folder) => existsSync(join(folder, 'campaign.yaml')));

describe.each([...foldersIn('campaigns'), ...foldersIn('../shared/campaigns')])(
  '%s',
  { timeout: 300_000 },
  (folder) => {
    test('is all there and fits, on both papers', async () => {
      const { edition } = await composeEdition(folder, { audience: 'players' });
      const months = edition.months.filter(({ state }) => state !== 'running');
      const other = edition.paper === 'a4' ? 'letter' : 'a4';
      expect(await proofread(edition, 'book', { folder })).toEqual([]);
      expect(
        await proofread({ ...edition, paper: other }, 'pack', { folder, turn: months.at(-1).turn }),
      ).toEqual([]);
    });
  },
);

describe('with all five systems on', { timeout: 120_000 }, () => {
  const folderWith = (stats) =>
    campaignFolder({
      'campaign.yaml': `
        title: The Levels
        turns: 3
        paper: letter
        stats: ${stats}
        rules: [agendas, intrigue, moves, fate, reputation]
        factions:
          - name: The Weir Guild
            summary: Owns the sluices.
            description: Nine families keep the river in its bed, and charge for it.
            gm: The ninth family drowned long ago.
            seat: Eelford
            protected: true
            goals: [win back the bridge, { name: buy the Reeve, secret: true }]
            attitudes: { The Rush Lords: hostile, The Abbey: friendly }
          - { name: The Rush Lords }
          - { name: The Abbey }
        places: [{ name: Eelford }]`,
    });

  test.each([
    ['players', 'numbers', true],
    ['players', 'words', false],
    ['gm', 'none', true],
  ])('a sheet for %s under stats: %s has one page', async (audience, stats, odds) => {
    const folder = folderWith(stats);
    const { edition } = await composeEdition(folder, { audience });
    const { pages, text } = await printed(edition, 'sheet', { folder });
    expect(pages).toHaveLength(1);
    expect(/Chance .*\d%/.test(text)).toBe(odds);
    expect(text.includes('ninth family')).toBe(audience === 'gm');
    expect(await proofread(edition, 'pack', { folder, turn: 3 })).toEqual([]);
  });
});
