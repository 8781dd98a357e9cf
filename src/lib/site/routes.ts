import { entryPath, monthPath } from '../edition/index.ts';
import type { Article, Edition, EntryPage, SitePath } from '../edition/index.ts';

export const PAGES = {
  home: '',
  news: 'news/',
  storylines: 'storylines/',
  rumors: 'rumors/',
  factions: 'factions/',
  places: 'gazetteer/',
  people: 'people/',
  lore: 'lore/',
  timeline: 'timeline/',
  handouts: 'handouts/',
  search: 'search/',
} as const;

/** The page for a wrong address. */
export const NOT_FOUND = '404/';
export const DESK = 'gm/';
export const FORECAST = 'gm/forecast/';
export const FEED = 'rss.xml';
export const SEARCH_INDEX = 'pagefind/';
export const HOME_CARD = 'cards/home.png';

export const reportPath = (turn: number): SitePath => `gm/report-${turn}/`;
export const storylinePath = (id: string): SitePath => `storylines/${id}/`;
export const factionCard = ({ address }: EntryPage): SitePath => `cards/faction-${address}.png`;
export const monthCard = (turn: number): SitePath => `cards/news-${turn}.png`;

export function entriesOf({ factions, places, people, lore }: Edition): EntryPage[] {
  return [...factions, ...places, ...people, ...lore];
}

/** Oldest first. */
export function articlesOf({ months, rumors }: Edition): Article[] {
  return [...rumors, ...months.flatMap((month) => month.articles)];
}

function gmPaths({ audience, forecast, months }: Edition): SitePath[] {
  if (audience !== 'gm') return [];
  const reports = months.filter(({ report }) => report).map(({ turn }) => reportPath(turn));
  return [DESK, ...(forecast ? [FORECAST] : []), ...reports];
}

/** Every page but the one for a wrong address. */
export function pagePaths(edition: Edition): SitePath[] {
  return [
    ...Object.values(PAGES),
    ...entriesOf(edition).map(({ ref }) => entryPath(edition, ref)),
    ...edition.months.map(({ turn }) => monthPath(turn)),
    ...edition.storylines.map(({ id }) => storylinePath(id)),
    ...gmPaths(edition),
  ];
}
