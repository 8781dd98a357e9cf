import { join } from 'node:path';
import { sortProblems, stopOnErrors } from '../campaign/problems.ts';
import { editionOf } from '../edition/compose.ts';
import { reviewCampaign } from '../edition/review.ts';
import { DiskFiles, exclusively } from '../files/index.ts';
import { siteHandouts } from '../print/handouts.ts';
import { letteringProblems } from '../print/lettering.ts';
import { prepareSite } from '../site/prepare.ts';
import { searchIndexOf } from '../site/search-index.ts';
import { allFinished, writeSiteFiles } from '../site/site-files.ts';
import { checkCustomCss } from '../site/styles.ts';
import { DEFAULT_FOLDERS, replaceOutput } from './output.ts';
import { drawHandouts, noteShown, type Output, type OutputOptions } from './put-out.ts';

export interface Built extends Output {
  /** What players can see that no earlier build showed them, as lines for the GM. */
  readonly firstSeen: readonly string[];
}

/** Builds the wiki with its PDFs. Throws a `CampaignError`, and then leaves the last build as it was. */
export function buildCampaign(folder: string, options: OutputOptions = {}): Promise<Built> {
  return exclusively(folder, () => build(folder, options), options.onProgress);
}

async function build(folder: string, options: OutputOptions): Promise<Built> {
  const { gm = false, onProgress } = options;
  const audience = gm ? 'gm' : 'players';
  const out = options.out ?? join(folder, DEFAULT_FOLDERS.site[audience]);
  const review = reviewCampaign(folder);
  const { edition, problems } = editionOf(review, audience);
  // A damaged font is explained here, before anything tries to draw with it.
  stopOnErrors(letteringProblems(edition, folder));
  problems.push(...checkCustomCss(edition));
  const handouts = siteHandouts(edition);
  return replaceOutput({ path: out, campaign: folder, audience, kind: 'site' }, async (outDir) => {
    onProgress?.('Drawing the pages and PDFs');
    const { site, files } = await prepareSite(edition, folder, handouts);
    const output = new DiskFiles(outDir, { flush: false });
    await allFinished([
      searchIndexOf(site).then((index) => writeSiteFiles(index, output)),
      writeSiteFiles(files, output),
      drawHandouts(edition, folder, handouts, join(outDir, 'handouts')).then((found) =>
        problems.push(...found),
      ),
    ]);
    stopOnErrors(problems);
    const noted = gm ? null : noteShown(review, edition.months.length, edition);
    return {
      out,
      handouts: handouts.map(({ file }) => file),
      firstSeen: noted?.firstSeen ?? [],
      problems: sortProblems([...problems, ...(noted?.problems ?? [])]),
    };
  });
}
