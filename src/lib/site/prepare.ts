import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { cardOf } from '../art/cards.ts';
import type { Edition } from '../edition/index.ts';
import { addScript, addStyles, checkCustomCss } from './bundles.ts';
import { feedOf, robotsOf, sitemapOf } from './feed.ts';
import { figuresOf } from './figures.ts';
import { packagePath } from './package-files.ts';
import { addEmblems, addPictures } from './pictures.ts';
import { factionCard, FEED, HOME_CARD, isIndexed, monthCard } from './routes.ts';
import type { Files, PreparedSite, SiteHandout } from './types.ts';

/** Private letters are for paper, so not even their pictures may reach the players' site. */
function withoutLetters(edition: Edition): Edition {
  if (edition.audience === 'gm') return edition;
  return { ...edition, months: edition.months.map((month) => ({ ...month, letters: [] })) };
}

function addCards(edition: Edition, folder: string, files: Files): void {
  files.set(HOME_CARD, () => cardOf(edition, folder, { home: true }));
  for (const faction of edition.factions) {
    files.set(factionCard(faction.id), () => cardOf(edition, folder, { faction }));
  }
  for (const month of edition.months) {
    files.set(monthCard(month.turn), () => cardOf(edition, folder, { month }));
  }
}

/** What the pages need, and every other file but the search index and the PDFs. */
export async function prepareSite(
  whole: Edition,
  folder: string,
  handouts: readonly SiteHandout[],
): Promise<PreparedSite> {
  const edition = withoutLetters(whole);
  const files: Files = new Map();
  const [stylesheets, script, pictures] = await Promise.all([
    addStyles(edition, folder, files),
    addScript(edition, files),
    addPictures(edition, folder, files),
  ]);
  const emblems = addEmblems(edition, pictures, files);
  for (const name of readdirSync(packagePath('public'))) {
    files.set(name, () => readFile(packagePath(`public/${name}`)));
  }
  files.set(FEED, () => feedOf(edition));
  files.set('robots.txt', () => robotsOf(edition));
  if (isIndexed(edition)) files.set('sitemap.xml', () => sitemapOf(edition));
  addCards(edition, folder, files);
  const figures = figuresOf(edition, pictures);
  return {
    site: { edition, handouts, stylesheets, scripts: [script], pictures, emblems, figures },
    files,
    problems: checkCustomCss(edition),
  };
}
