import { readdirSync } from 'node:fs';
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
