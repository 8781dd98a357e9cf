import { toSvg } from '../art/drawing.ts';
import { badgeOf } from '../art/extracts.ts';
import type { PictureSource } from '../art/pictures.ts';
import { urlTo } from '../edition/index.ts';
import type { Edition, EntryRef, FactionPage, Picture } from '../edition/index.ts';
import { addByContent, type SiteFiles } from './site-files.ts';

interface Image {
  readonly src: string;
  readonly width: number;
  readonly height: number;
}

/** By the picture's `asset`. */
export type Pictures = Readonly<Record<string, { readonly small: Image; readonly large: Image }>>;
export type Emblems = Readonly<Record<EntryRef, Image>>;

const WIDTHS = { small: 640, large: 1400, map: 2400 };

function picturesIn(value: unknown, found = new Map<string, Picture>()): Map<string, Picture> {
  if (typeof value !== 'object' || value === null) return found;
  if ('asset' in value && 'alt' in value) found.set((value as Picture).asset, value as Picture);
  // A report has only plain words, and is not written until it is read.
  else for (const key in value) if (key !== 'report') picturesIn(value[key as keyof object], found);
  return found;
}

export async function addPictures(
  edition: Edition,
  resize: PictureSource,
  files: SiteFiles,
  within: object = { ...edition, words: null },
): Promise<Pictures> {
  const add = async (source: Picture, maxWidth: number): Promise<Image> => {
    const { data, extension, width, height } = await resize(source, { maxWidth, format: 'webp' });
    return { src: urlTo(edition, addByContent(files, 'pictures', extension, data)), width, height };
  };
  const sizes = [...picturesIn(within)].map(async ([asset, source]) => {
    const largest = asset === edition.map?.asset ? WIDTHS.map : WIDTHS.large;
    const [small, large] = await Promise.all([add(source, WIDTHS.small), add(source, largest)]);
    return [asset, { small, large }] as const;
  });
  return Object.fromEntries(await Promise.all(sizes));
}

export function addEmblems(edition: Edition, pictures: Pictures, files: SiteFiles): Emblems {
  const imageOf = (faction: FactionPage): Image => {
    const own = faction.emblem.image && pictures[faction.emblem.image.asset];
    if (own) return own.small;
    const { drawing } = badgeOf(edition, faction.ref);
    const svg = toSvg(drawing, { genre: edition.genre, decorative: true });
    const src = urlTo(edition, addByContent(files, 'emblems', 'svg', svg));
    return { src, width: drawing.width, height: drawing.height };
  };
  return Object.fromEntries(edition.factions.map((faction) => [faction.ref, imageOf(faction)]));
}
