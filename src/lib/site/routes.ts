import { entryPath, monthPath } from '../edition/index.ts';
import type { Article, Edition, EntryPage, SitePath, Word } from '../edition/index.ts';
import type { MenuItem, SiteHandout } from './types.ts';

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
  guide: 'guide/',
} as const;

/** The page for a wrong address. */
export const NOT_FOUND = '404/';
export const DESK = 'gm/';
export const FORECAST = 'gm/forecast/';
export const FEED = 'rss.xml';
export const SEARCH_INDEX = 'search-index/';
export const HOME_CARD = 'cards/home.png';

export const reportPath = (turn: number): SitePath => `gm/report-${turn}/`;
export const storylinePath = (id: string): SitePath => `storylines/${id}/`;
export const factionCard = ({ address }: EntryPage): SitePath => `cards/faction-${address}.png`;
export const monthCard = (turn: number): SitePath => `cards/news-${turn}.png`;

/** The sections that have something in them. */
export function menuOf(edition: Edition, handouts: readonly SiteHandout[]): MenuItem[] {
  const { months, rumors, factions, places, people, lore, timeline, map } = edition;
  const sections: [Word, SitePath, boolean][] = [
    ['News', PAGES.news, months.length > 0],
    ['Rumors', PAGES.rumors, months.length + rumors.length > 0],
    ['Factions', PAGES.factions, factions.length > 0],
    ['Gazetteer', PAGES.places, places.length > 0 || map !== null],
    ['People', PAGES.people, people.length > 0],
    ['Lore', PAGES.lore, lore.length > 0],
    ['Timeline', PAGES.timeline, timeline.length > 0],
    ['Handouts', PAGES.handouts, handouts.length > 0],
  ];
  return sections.flatMap(([name, path, filled]) => (filled ? [{ name, path }] : []));
}

export function entriesOf({ factions, places, people, lore }: Edition): EntryPage[] {
  return [...factions, ...places, ...people, ...lore];
}

/** Oldest first. */
export function articlesOf({ months, rumors }: Edition): Article[] {
  return [...rumors, ...months.flatMap((month) => month.articles)];
}

function gmPaths({ audience, forecast, months }: Edition): SitePath[] {
  if (audience !== 'gm') return [];
  const reports = months.map(({ turn }) => reportPath(turn));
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
