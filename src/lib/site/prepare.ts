import { picturesAt, type PictureSource } from '../art/pictures.ts';
import { urlTo, type Edition } from '../edition/index.ts';
import { DiskFiles, type Files } from '../files/index.ts';
import { addCrawlerFiles } from './crawlers.ts';
import { feedOf } from './feed.ts';
import { figuresOf } from './figures.ts';
import { packagePath } from './package-files.ts';
import { addEmblems, addPictures } from './pictures.ts';
import { bundled, loadRenderer } from './renderer.ts';
import { FEED, NOT_FOUND, pagePaths } from './routes.ts';
import { searchFiles } from './search-index.ts';
import { addByContent, type SiteFiles } from './site-files.ts';
import { addStyles } from './styles.ts';
import type { Site, SiteHandout } from './types.ts';

export interface PreparedSite {
  readonly site: Site;
  /** All but the PDFs, the cards and the members' own pages. */
  readonly files: SiteFiles;
  readonly resize: PictureSource;
}

/** The addresses of what each page should load besides the site's own. */
export type Extras = Partial<Pick<Site, 'scripts' | 'stylesheets'>>;

export async function prepareSite(
  edition: Edition,
  campaign: Files,
  handouts: readonly SiteHandout[],
  { scripts = [], stylesheets = [] }: Extras = {},
  resize = picturesAt(campaign),
): Promise<PreparedSite> {
  const { drawPage } = await loadRenderer();
  const files = searchFiles(edition);
  const pictures = await addPictures(edition, resize, files);
  const script = addByContent(files, 'scripts', 'js', bundled('scripts/site.js'));
  const site: Site = {
    edition,
    handouts,
    stylesheets: [...addStyles(edition, campaign, files), ...stylesheets],
    scripts: [urlTo(edition, script), ...scripts],
    pictures,
    emblems: addEmblems(edition, pictures, files),
    figures: figuresOf(edition, pictures),
  };
  const shipped = new DiskFiles(packagePath('public'));
  for (const name of shipped.list('.')) files.set(name, () => shipped.read(name));
  files.set(FEED, () => feedOf(edition));
  addCrawlerFiles(edition, files);
  for (const path of pagePaths(edition)) files.set(`${path}index.html`, () => drawPage(site, path));
  files.set('404.html', () => drawPage(site, NOT_FOUND));
  return { site, files, resize };
}
