import type { SitePath } from '../edition/index.ts';
import { feedOf } from './feed.ts';
import type { KeptPages } from './kept-pages.ts';
import { drawPage } from './renderer.ts';
import { FEED, NOT_FOUND, pagePaths } from './routes.ts';
import type { SiteFiles } from './site-files.ts';
import { withToday } from './today.ts';
import type { Site } from './types.ts';

export async function pageFile(site: Site, path: SitePath, kept?: KeptPages): Promise<Buffer> {
  const draw = (from: Site): Promise<string> => drawPage(from, path);
  return withToday(site.edition, kept ? await kept.get(path, draw) : Buffer.from(await draw(site)));
}

/** Adds every page, and the feed. */
export function addPages(site: Site, files: SiteFiles, kept?: KeptPages): void {
  const feed = ({ edition }: Site): Promise<string> => feedOf(edition);
  files.set(FEED, () => kept?.get(FEED, feed) ?? feed(site));
  for (const path of pagePaths(site.edition))
    files.set(`${path}index.html`, () => pageFile(site, path, kept));
  files.set('404.html', () => pageFile(site, NOT_FOUND, kept));
}
