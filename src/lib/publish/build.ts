import { stopOnErrors, type Problem } from '../campaign/problems.ts';
import { DiskFiles } from '../files/index.ts';
import { siteHandouts } from '../print/handouts.ts';
import { letteringProblems } from '../print/lettering.ts';
import { addOwnPages } from '../site/own-pages.ts';
import { prepareSite } from '../site/prepare.ts';
import { allFinished, writeSiteFiles } from '../site/site-files.ts';
import { drawHandouts, publish, type Built, type OutputOptions } from './publish.ts';

/** Builds the wiki with its PDFs. Throws a `CampaignError`, and then leaves the last build as it was. */
export function buildCampaign(folder: string, options: OutputOptions = {}): Promise<Built> {
  return publish(folder, 'site', options, async (edition, output, members) => {
    // A damaged font is explained here, before anything tries to draw with it.
    stopOnErrors(letteringProblems(edition, folder));
    const problems: Problem[] = [];
    const handouts = siteHandouts(edition);
    options.onProgress?.('Drawing the pages and PDFs');
    const prepared = await prepareSite(edition, new DiskFiles(folder), handouts);
    await addOwnPages(prepared, new DiskFiles(folder), members);
    await allFinished([
      writeSiteFiles(prepared.files, output),
      drawHandouts(edition, folder, handouts, (file, data) =>
        output.write(`handouts/${file}`, data),
      ).then((found) => problems.push(...found)),
    ]);
    return { handouts, problems };
  });
}
