import { refuse, type Picture } from '../edition/index.ts';
import { filesAt, type FilesOrPath } from '../files/index.ts';

export interface PreparedPicture {
  readonly data: Buffer;
  readonly width: number;
  readonly height: number;
  readonly extension: 'webp' | 'png' | 'jpg';
}

export interface PictureOptions {
  readonly maxWidth: number;
  /** `print` is what a PDF can hold: a PNG where the picture is see-through, else a JPEG. */
  readonly format: 'webp' | 'print';
}

/** `preparePicture` for one campaign, perhaps with what earlier runs have kept. */
export type PictureSource = (picture: Picture, options: PictureOptions) => Promise<PreparedPicture>;

export const picturesAt =
  (folder: FilesOrPath): PictureSource =>
  (picture, options) =>
    preparePicture(folder, picture, options);

const MOST_PIXELS = 150_000_000;
/** WebP holds nothing taller. */
const MOST_HEIGHT = 16_383;

/** Upright, no wider than asked, and without metadata. An SVG becomes pixels. */
export async function preparePicture(
  folder: FilesOrPath,
  { asset }: Pick<Picture, 'asset'>,
  { maxWidth, format }: PictureOptions,
): Promise<PreparedPicture> {
  const { default: sharp } = await import('sharp');
  const unreadable = (): never =>
    refuse(asset, 'This picture cannot be read. Save it again as a PNG or JPEG.');
  // Given bytes and no path, an SVG has no folder from which to read other files.
  const files = filesAt(folder);
  const bytes = files.stat(asset)?.size ? files.read(asset) : unreadable();
  const source = await sharp(bytes, { limitInputPixels: false }).metadata().catch(unreadable);
  if (source.width * source.height > MOST_PIXELS) {
    refuse(
      asset,
      `This picture is too large, at ${source.width} by ${source.height} pixels. Save a copy that is at most 12000 pixels each way.`,
    );
  }
  const image = sharp(bytes)
    .rotate()
    .resize({
      width: Math.round(maxWidth),
      height: MOST_HEIGHT,
      fit: 'inside',
      withoutEnlargement: source.format !== 'svg',
    });
  const extension = format === 'webp' ? 'webp' : source.hasAlpha ? 'png' : 'jpg';
  const { data, info } = await image
    .toFormat(extension, extension === 'png' ? {} : { quality: 86 })
    .toBuffer({ resolveWithObject: true })
    .catch(unreadable);
  return { data, width: info.width, height: info.height, extension };
}
