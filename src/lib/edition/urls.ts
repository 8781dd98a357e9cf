import { splitRef, type EntryRef } from '../../rules/ids.ts';
import { extract } from './extracts.ts';
import { pageOf } from './lookup.ts';
import type { Article, Edition, FactionPage } from './types.ts';

const SECTIONS = { factions: 'factions', places: 'gazetteer', people: 'people', lore: 'lore' };

/** A page or file of the site, from its root, not yet encoded: `gazetteer/łódź/`. */
export type SitePath = string;

export const entryPath = extract(
  'path',
  (edition, ref: EntryRef): SitePath =>
    `${SECTIONS[splitRef(ref).kind]}/${pageOf(edition, ref).address}/`,
);

/** Opens a party member's own page, with the key in the fragment. */
export const OWN_PAGE: SitePath = 'own/';
export const monthPath = (turn: number): SitePath => `news/${turn}/`;
export const newsletterFile = (turn: number): string => `newsletter-${turn}.pdf`;
export const sheetFile = ({ address }: FactionPage): string => `faction-${address}.pdf`;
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
