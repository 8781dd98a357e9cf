import { join } from 'node:path';
import { sortProblems, stopOnErrors } from '../campaign/problems.ts';
import { editionOf } from '../edition/compose.ts';
import { reviewCampaign } from '../edition/review.ts';
import { siteHandouts } from '../print/handouts.ts';
import { letteringProblems } from '../print/lettering.ts';
import type { AstroChild } from '../site/astro-child.ts';
import { buildSite } from '../site/build.ts';
import { DEFAULT_FOLDERS, replaceOutput } from './output.ts';
import { drawHandouts, noteShown, type Output, type OutputOptions } from './put-out.ts';

export interface Built extends Output {
  /** What players can see that no earlier build showed them, as lines for the GM. */
  readonly firstSeen: readonly string[];
}

export async function publishWiki(
  astro: AstroChild,
  folder: string,
  options: OutputOptions,
): Promise<Built> {
  const { gm = false, onProgress } = options;
  const audience = gm ? 'gm' : 'players';
  const out = options.out ?? join(folder, DEFAULT_FOLDERS.site[audience]);
  const review = reviewCampaign(folder);
  const { edition, problems } = editionOf(review, audience);
  // A damaged font is explained here, before anything tries to draw with it.
  stopOnErrors(letteringProblems(edition, folder));
  const handouts = siteHandouts(edition);
  return replaceOutput({ path: out, campaign: folder, audience, kind: 'site' }, async (outDir) => {
    onProgress?.('Drawing the pages and PDFs');
    const meanwhile = async (): Promise<number> =>
      problems.push(...(await drawHandouts(edition, folder, handouts, join(outDir, 'handouts'))));
    problems.push(...(await buildSite(astro, { edition, folder, outDir, handouts, meanwhile })));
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
