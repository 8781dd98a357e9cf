import { siteHandouts } from '../print/handouts.ts';
import { KeptPages } from '../site/kept-pages.ts';
import { addOwnPages } from '../site/own-pages.ts';
import { addPages } from '../site/pages.ts';
import { prepareSite } from '../site/prepare.ts';
import { writeSiteFiles } from '../site/site-files.ts';
import { PAGES_ENTRY } from './drawings/cache.ts';
import { siteTasks } from './drawings/tasks.ts';
import { writeDrawings } from './drawings/write.ts';
import { drawingsOf, publish, type Built, type OutputOptions, type Publisher } from './publish.ts';

/** Builds the wiki with its PDFs. Throws a `CampaignError`, and then leaves the last build as it was. */
export function buildCampaign(folder: string, options: OutputOptions = {}): Promise<Built> {
  const draw: Publisher['draw'] = async ({ edition, handouts, members }, means) => {
    options.onProgress?.('Drawing the pages and PDFs');
    const { drawings, problems } = drawingsOf(edition, folder);
    await writeDrawings(drawings, siteTasks(edition, handouts), means, async () => {
      const { campaign, picture, cache } = drawings;
      const prepared = await prepareSite(drawings.edition, campaign, handouts, {}, picture);
      const kept = new KeptPages(prepared.site, cache.readBytes(PAGES_ENTRY));
      addPages(prepared.site, prepared.files, kept);
      await addOwnPages(prepared, members);
      await writeSiteFiles(prepared.files, means.output);
      cache.writeBytes(PAGES_ENTRY, kept.toBytes());
    });
    return problems;
  };
  return publish(folder, { kind: 'site', handoutsOf: siteHandouts, draw }, options);
}
