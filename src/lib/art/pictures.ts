import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import sharp from 'sharp';
import { refuse, type Picture } from '../edition/index.ts';

export interface PreparedPicture {
  readonly data: Buffer;
  readonly width: number;
  readonly height: number;
  readonly extension: 'webp' | 'png' | 'jpg';
}

interface Request {
  readonly maxWidth: number;
  /** `print` is what a PDF can hold: a PNG where the picture is see-through, else a JPEG. */
  readonly format: 'webp' | 'print';
}

export async function preparePicture(
  folder: string,
  { asset }: Picture,
  { maxWidth, format }: Request,
): Promise<PreparedPicture> {
  try {
    const image = sharp(await readFile(resolve(folder, asset)))
      .rotate()
      .resize({ width: maxWidth, withoutEnlargement: true });
    const { data, info } = await (format === 'webp' ? image.webp() : image.png()).toBuffer({
      resolveWithObject: true,
    });
    const extension = format === 'webp' ? 'webp' : 'png';
    return { data, width: info.width, height: info.height, extension };
  } catch {
    return refuse(asset, 'This picture cannot be read. Save it again as a PNG or JPEG.');
  }
}
