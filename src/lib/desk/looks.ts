import { GENRES, type Genre } from '../campaign/types.ts';
import { MemoryFiles } from '../files/index.ts';
import type { SiteFiles } from '../site/site-files.ts';
import { addStyles } from '../site/styles.ts';

export const LOOKS_BASE = '/@desk/looks/';

/** A letter of each script that the faces have, since the GM may type in any. */
const EVERY_SCRIPT = 'aąạаԁαἀ';

let made: { files: SiteFiles; sheets: Record<Genre, string> } | undefined;

/** Each genre's type and color, for pages that must open even without a campaign. */
export function looks(): NonNullable<typeof made> {
  if (made) return made;
  const files: SiteFiles = new Map();
  const plain = {
    title: EVERY_SCRIPT,
    audience: 'gm',
    base: LOOKS_BASE,
    css: null,
    fonts: [],
  } as const;
  const sheets = GENRES.map((genre) => [
    genre,
    addStyles({ ...plain, genre }, new MemoryFiles(), files)[0],
  ]);
  return (made = { files, sheets: Object.fromEntries(sheets) });
}
