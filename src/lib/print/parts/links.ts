import { entryPath, monthPath, publicUrl, urlTo } from '../../edition/index.ts';
import type { Edition, EntryRef } from '../../edition/index.ts';
import type { Link } from '../layout/marks.ts';

/** A link to a page of the handouts, which is also one of the site. */
export type PageLink = Required<Link>;

function linkTo(edition: Edition, path: string): PageLink {
  // The GM edition has pages that the public site lacks.
  const url = edition.audience === 'gm' ? null : publicUrl(edition, urlTo(edition, path));
  // A name in a PDF is safest in ASCII.
  return { anchor: encodeURI(path), url };
}

export const entryLink = (edition: Edition, ref: EntryRef): PageLink =>
  linkTo(edition, entryPath(edition, ref));
export const monthLink = (edition: Edition, turn: number): PageLink =>
  linkTo(edition, monthPath(turn));
