import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { buildCampaign, composeEdition } from '../src/index.ts';
import { copyOf } from './campaign-folder.ts';
import { brokenLinks } from './site/crawl.ts';

const SAMPLES = new URL('../campaigns/', import.meta.url);

it.each(readdirSync(SAMPLES))('%s builds without a warning or a broken link', async (name) => {
  const folder = copyOf(`campaigns/${name}`);
  const { edition } = composeEdition(folder);
  expect(JSON.parse(JSON.stringify(edition))).toEqual(edition);
  expect((await buildCampaign(folder)).problems).toEqual([]);
  expect(brokenLinks(join(folder, 'dist'), edition.base)).toEqual([]);
});

it.each(['one', 'two', 'three'])(
  'the plan in Tavrin Gate comes to a head with the seed %s',
  (seed) => {
    const folder = copyOf('campaigns/tavrin-gate');
    const settings = join(folder, 'campaign.yaml');
    writeFileSync(settings, readFileSync(settings, 'utf8').replace(/^seed: .*/m, `seed: ${seed}`));
    const { edition, problems } = composeEdition(folder);
    expect(problems).toEqual([]);
    const [, taken] = edition.places.find(({ id }) => id === 'the-gatehouse').tenures;
    expect([taken.holder.name, taken.since.text]).toEqual(['The Rearguard', '19 November 611']);
    const untilOctober = JSON.stringify(edition.months.slice(0, 9));
    expect(untilOctober).toContain('recut the windlass');
    expect(untilOctober).not.toMatch(/Rearguard|Solèr|shut the gate on the Council/);
  },
);
