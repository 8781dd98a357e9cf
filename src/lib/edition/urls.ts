import { splitRef, type EntryRef, type Id } from '../../rules/ids.ts';
import type { Article, Edition } from './types.ts';

const SECTIONS = { factions: 'factions', places: 'gazetteer', people: 'people', lore: 'lore' };

/** A page or file of the site, from its root, not yet encoded: `gazetteer/łódź/`. */
export type SitePath = string;

export function entryPath(ref: EntryRef): SitePath {
  const { kind, id } = splitRef(ref);
  return `${SECTIONS[kind]}/${id}/`;
}

export const monthPath = (turn: number): SitePath => `news/${turn}/`;
export const newsletterFile = (turn: number): string => `newsletter-${turn}.pdf`;
export const sheetFile = (faction: Id): string => `faction-${faction}.pdf`;
export const handoutPath = (file: string): SitePath => `handouts/${file}`;

/** The one function that makes a link within the site. */
export function urlTo({ base }: Pick<Edition, 'base'>, path: SitePath, anchor?: string): string {
  const encoded = path.split('/').map(encodeURIComponent).join('/');
  return `${base}${encoded}${anchor ? `#${encodeURIComponent(anchor)}` : ''}`;
}

export function articleUrl(edition: Pick<Edition, 'base'>, { id, when }: Article): string {
  return urlTo(edition, when ? monthPath(when.turn) : 'rumors/', id);
}

/** Null when the campaign has no `site`. */
export function publicUrl({ site }: Pick<Edition, 'site'>, url: string): string | null {
  return site ? new URL(url, site).href : null;
}
