import { entryPath, monthPath, publicUrl, urlTo } from '../../edition/index.ts';
import type { Edition, EntryRef } from '../../edition/index.ts';
import type { Link } from '../layout/marks.ts';

/** A link to a page of the handouts, which is also one of the site. */
export type Place = Required<Link>;

function placeAt(edition: Edition, path: string): Place {
  // The GM edition has pages that the public site lacks.
  const url = edition.audience === 'gm' ? null : publicUrl(edition, urlTo(edition, path));
  // A name in a PDF is safest in ASCII.
  return { anchor: encodeURI(path), url };
}

export const entryPlace = (edition: Edition, ref: EntryRef): Place =>
  placeAt(edition, entryPath(ref));
export const monthPlace = (edition: Edition, turn: number): Place =>
  placeAt(edition, monthPath(turn));
