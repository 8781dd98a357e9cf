import { join } from 'node:path';
import { sortProblems, stopOnErrors } from '../campaign/problems.ts';
import { editionOf } from '../edition/compose.ts';
import { reviewCampaign } from '../edition/review.ts';
import { siteHandouts } from '../print/handouts.ts';
import { buildSite } from '../site/build.ts';
import { DEFAULT_FOLDERS, replaceOutput } from './output.ts';
import { drawHandouts, noteShown, type Output, type OutputOptions } from './put-out.ts';

export interface Built extends Output {
  /** What players can see that no earlier build showed them, as lines for the GM. */
  readonly firstSeen: readonly string[];
}

/** Builds the wiki with its PDFs. Throws a `CampaignError`, and then leaves the last build as it was. */
export async function buildCampaign(folder: string, options: OutputOptions = {}): Promise<Built> {
  const { gm = false, onProgress } = options;
  const audience = gm ? 'gm' : 'players';
  const out = options.out ?? join(folder, DEFAULT_FOLDERS.site[audience]);
  const review = reviewCampaign(folder);
  const { edition, problems } = editionOf(review, audience);
  if (edition.fonts.length > 0) {
    // A damaged font is explained here, before anything tries to draw with it.
    const { letteringProblems } = await import('../print/lettering.ts');
    stopOnErrors(letteringProblems(edition, folder));
  }
  const handouts = siteHandouts(edition);
  return replaceOutput({ path: out, campaign: folder, audience, kind: 'site' }, async (outDir) => {
    const jobs = [
      buildSite({ edition, folder, outDir, handouts, onProgress }),
      drawHandouts(edition, folder, handouts, join(outDir, 'handouts')),
    ];
    // Neither may still be writing when a failure clears the folder away.
    await Promise.allSettled(jobs);
    problems.push(...(await Promise.all(jobs)).flat());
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
