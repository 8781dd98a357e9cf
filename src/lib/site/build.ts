import type { Edition, Problem } from '../edition/index.ts';
import type { AstroChild } from './astro-child.ts';
import { prepareSite } from './prepare.ts';
import { searchIndexOf } from './search-index.ts';
import type { SiteHandout } from './types.ts';
import { allFinished, writeFiles } from './write-files.ts';

export interface BuildOptions {
  readonly edition: Edition;
  /** The campaign's folder, for its pictures and fonts. */
  readonly folder: string;
  /** Files are added to it, and none is removed. */
  readonly outDir: string;
  readonly handouts: readonly SiteHandout[];
  /** Work to do in this process once Astro has what it needs. */
  readonly meanwhile?: () => Promise<unknown>;
}

/** Writes the whole site but its PDFs. Astro draws the pages on one core, and the rest is made here. */
export async function buildSite(astro: AstroChild, options: BuildOptions): Promise<Problem[]> {
  const { edition, folder, outDir, handouts, meanwhile } = options;
  const { site, files, problems } = await prepareSite(edition, folder, handouts);
  await allFinished([
    // Pagefind takes over the core and the memory that Astro leaves.
    astro.draw(site, outDir).then(async () => writeFiles(await searchIndexOf(site), outDir)),
    writeFiles(files, outDir),
    ...(meanwhile ? [meanwhile()] : []),
  ]);
  return [...problems];
}
