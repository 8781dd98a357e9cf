import { picturesAt, type PictureSource } from '../art/pictures.ts';
import { urlTo, type Edition } from '../edition/index.ts';
import { DiskFiles, type Files } from '../files/index.ts';
import { addCrawlerFiles } from './crawlers.ts';
import { figuresOf } from './figures.ts';
import { packagePath } from './package-files.ts';
import { addPages } from './pages.ts';
import { addEmblems, addPictures } from './pictures.ts';
import { bundled, compileRendererIfStale } from './renderer.ts';
import { menuOf } from './routes.ts';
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
export interface Extras extends Partial<Pick<Site, 'scripts' | 'stylesheets'>> {
  /** Offers the fonts in all their scripts, which spares a search for those that are used. */
  readonly inEveryScript?: boolean;
}

export async function prepareSite(
  edition: Edition,
  campaign: Files,
  handouts: readonly SiteHandout[],
  { scripts = [], stylesheets = [], inEveryScript }: Extras = {},
  resize = picturesAt(campaign),
): Promise<PreparedSite> {
  await compileRendererIfStale();
  const files = searchFiles(edition);
  const pictures = await addPictures(edition, resize, files);
  const script = addByContent(files, 'scripts', 'js', bundled('scripts/site.js'));
  const site: Site = {
    edition,
    handouts,
    handoutOf: (kind, of) =>
      handouts.find((one) => one.kind === kind && (one.turn ?? one.faction) === of),
    menu: menuOf(edition, handouts),
    stylesheets: [...addStyles(edition, campaign, files, inEveryScript), ...stylesheets],
    scripts: [urlTo(edition, script), ...scripts],
    pictures,
    emblems: addEmblems(edition, pictures, files),
    figures: figuresOf({ edition, pictures }),
  };
  const shipped = new DiskFiles(packagePath('public'));
  for (const name of shipped.list('.')) files.set(name, () => shipped.read(name));
  addCrawlerFiles(edition, files);
  addPages(site, files);
  return { site, files, resize };
}
