import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { siteHandouts } from '../../src/lib/print/handouts.ts';
import { withAstro } from '../../src/lib/site/astro-child.ts';
import { buildSite } from '../../src/lib/site/build.ts';
import { campaignFolder } from '../campaign-folder.ts';
import { filesIn } from './crawl.ts';

/** Builds a campaign's site. Its PDFs are the print shop's business, so empty files stand in. */
export async function built(folder, audience = 'players') {
  const { edition } = composeEdition(folder, { audience });
  const handouts = siteHandouts(edition);
  const dir = campaignFolder(
    Object.fromEntries(handouts.map(({ file }) => [`handouts/${file}`, ''])),
  );
  const problems = await withAstro((astro) =>
    buildSite(astro, { edition, folder, outDir: dir, handouts }),
  );
  const bytes = (file) => readFileSync(join(dir, file));
  return { edition, dir, problems, files: filesIn(dir), bytes, text: (file) => `${bytes(file)}` };
}
