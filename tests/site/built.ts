import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cardOf } from '../../src/lib/art/cards.ts';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { DiskFiles, ScratchFiles } from '../../src/lib/files/index.ts';
import { siteHandouts } from '../../src/lib/print/handouts.ts';
import { siteTasks } from '../../src/lib/publish/drawings/tasks.ts';
import { prepareSite } from '../../src/lib/site/prepare.ts';
import { writeSiteFiles } from '../../src/lib/site/site-files.ts';
import { campaignFolder } from '../campaign-folder.ts';
import { filesIn } from './crawl.ts';

/** Builds a campaign's site. Its PDFs are the print shop's business, so empty files stand in. */
export async function built(folder, audience = 'table', { cards = true } = {}) {
  const { edition, problems: all } = composeEdition(folder, { audience });
  const handouts = siteHandouts(edition);
  const dir = campaignFolder(
    Object.fromEntries(handouts.map(({ file }) => [`handouts/${file}`, ''])),
  );
  const { files } = await prepareSite(edition, new DiskFiles(folder), handouts);
  for (const [path, { card }] of cards ? siteTasks(edition, []) : [])
    files.set(path, () => cardOf(edition, folder, card));
  await writeSiteFiles(files, new ScratchFiles(dir));
  const problems = all.filter(({ severity }) => severity !== 'notice');
  const bytes = (file) => readFileSync(join(dir, file));
  return {
    folder,
    edition,
    dir,
    problems,
    files: filesIn(dir),
    bytes,
    text: (file) => `${bytes(file)}`,
  };
}
