import { siteHandouts } from '../print/handouts.ts';
import { addOwnPages } from '../site/own-pages.ts';
import { prepareSite } from '../site/prepare.ts';
import { writeSiteFiles } from '../site/site-files.ts';
import { writeDrawings } from './drawings/pool.ts';
import { siteTasks } from './drawings/tasks.ts';
import { drawingsOf, publish, type Built, type OutputOptions } from './publish.ts';

/** Builds the wiki with its PDFs. Throws a `CampaignError`, and then leaves the last build as it was. */
export function buildCampaign(folder: string, options: OutputOptions = {}): Promise<Built> {
  return publish(folder, 'site', options, async (edition, output, members) => {
    const handouts = siteHandouts(edition);
    options.onProgress?.('Drawing the pages and PDFs');
    const { drawings, problems } = drawingsOf(edition, folder);
    await writeDrawings(drawings, siteTasks(edition, handouts), output, async () => {
      const { campaign, picture } = drawings;
      const prepared = await prepareSite(drawings.edition, campaign, handouts, {}, picture);
      await addOwnPages(prepared, members);
      await writeSiteFiles(prepared.files, output);
    });
    return { handouts, problems };
  });
}
