import { expect, test } from 'vitest';
import { editionToToday } from '../../src/lib/edition/compose.ts';
import { entryPath } from '../../src/lib/edition/index.ts';
import { reviewCampaign } from '../../src/lib/edition/review.ts';
import { previewSite } from '../../src/lib/publish/preview.ts';
import { entriesOf } from '../../src/lib/site/routes.ts';
import { campaignFolder } from '../campaign-folder.ts';
import { MARCHES } from '../news/marches.ts';

test.each([1, 4, 7])(
  'after turn %i, an entry’s page is the same without the month ahead',
  async (turns) => {
    const folder = campaignFolder({ 'campaign.yaml': JSON.stringify({ ...MARCHES, turns }) });
    const present = editionToToday(reviewCampaign(folder), 'gm', { forecast: false });
    const editions = [present.edition, present.whole().edition];
    const [early, late] = await Promise.all(
      editions.map(async (edition) => {
        const { files } = await previewSite(edition, folder, {});
        const page = async ({ ref }) =>
          `${await files.get(`${entryPath(edition, ref)}index.html`)()}`;
        return Promise.all(entriesOf(edition).map(page));
      }),
    );
    expect(editions.map(({ months }) => months.length)).toEqual([turns, turns + 1]);
    expect(early).toEqual(late);
  },
);
